package dev.forager.benchmarks.internal;

import static io.trino.testing.TestingSession.testSessionBuilder;
import static java.util.stream.Collectors.joining;

import dev.forager.trino.internal.ForagerPlugin;
import io.trino.plugin.hive.HivePlugin;
import io.trino.testing.DistributedQueryRunner;
import io.trino.testing.MaterializedRow;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Times whole queries on one table, through Trino's Hive connector and through Forager's. */
public final class TrinoQueries {
  private static final List<String> CATALOGS = List.of("forager", "hive");
  private static final int WARM_UP_ROUNDS = 4;
  private static final int ROUNDS = 7;

  private final DistributedQueryRunner trino;

  private TrinoQueries(DistributedQueryRunner trino) {
    this.trino = trino;
  }

  /** Writes a table of the median seconds to the given file. */
  public static void main(String[] arguments) throws Exception {
    try (DistributedQueryRunner trino =
        DistributedQueryRunner.builder(testSessionBuilder().build()).setWorkerCount(0).build()) {
      Files.write(Path.of(arguments[0]), new TrinoQueries(trino).report());
    }
  }

  private List<String> report() {
    createTable();
    String allColumns =
        Shape.SPACED.read().stream()
            .map(column -> "max(\"" + column.name() + "\")")
            .collect(joining(", "));
    return List.of(
        "| Seconds | Forager | Trino's JSON reader | Ratio |",
        "|---|---|---|---|",
        line(
            "Aggregate",
            "SELECT country, count(*), sum(quantity), sum(price) FROM %s.s.t WHERE status != 'returned' GROUP BY country ORDER BY country"),
        line(
            "Whole rows with a rare phrase",
            "SELECT * FROM %s.s.t WHERE note LIKE '%%"
                + Orders.RARE_PHRASE
                + "%%' ORDER BY order_id"),
        line("The largest value of each column", "SELECT " + allColumns + " FROM %s.s.t"));
  }

  private void createTable() {
    Path data = DataFiles.orders();
    trino.installPlugin(new ForagerPlugin());
    trino.installPlugin(new HivePlugin());
    for (String catalog : CATALOGS) {
      trino.createCatalog(
          catalog,
          catalog,
          Map.of(
              "hive.metastore",
              "file",
              "hive.metastore.catalog.dir",
              "local:///catalog",
              "fs.local.enabled",
              "true",
              "local.location",
              data.getParent().toString()));
    }
    String columns =
        Shape.SPACED.read().stream()
            .map(column -> "\"" + column.name() + "\" " + TrinoScan.type(column).getDisplayName())
            .collect(joining(", "));
    trino.execute("CREATE SCHEMA hive.s");
    trino.execute(
        "CREATE TABLE hive.s.t ("
            + columns
            + ") WITH (format='JSON', external_location='local:///"
            + data.getFileName()
            + "')");
  }

  /** The catalogs take turns, so that a slow spell of the machine falls on them alike. */
  private String line(String name, String sql) {
    double[][] seconds = new double[CATALOGS.size()][WARM_UP_ROUNDS + ROUNDS];
    Set<List<MaterializedRow>> answers = new HashSet<>();
    for (int round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) {
      for (int catalog = 0; catalog < CATALOGS.size(); catalog++) {
        long start = System.nanoTime();
        answers.add(trino.execute(sql.formatted(CATALOGS.get(catalog))).getMaterializedRows());
        seconds[catalog][round] = (System.nanoTime() - start) / 1e9;
      }
    }
    if (answers.size() > 1) {
      throw new IllegalStateException("The readers disagree on " + sql + ": " + answers);
    }
    double[] medians =
        Arrays.stream(seconds)
            .mapToDouble(
                runs -> Arrays.stream(runs).skip(WARM_UP_ROUNDS).sorted().toArray()[ROUNDS / 2])
            .toArray();
    return String.format(
        Locale.ROOT,
        "| %s | %.2f | %.2f | %.2f |",
        name,
        medians[0],
        medians[1],
        medians[1] / medians[0]);
  }
}
