package dev.forager.benchmarks.internal;

import static java.util.stream.Collectors.joining;

import dev.forager.cli.internal.server.EmbeddedHive;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import org.apache.commons.io.FileUtils;

/** Times whole queries in the embedded server, over the same rows in each format. */
public final class Queries {
  static final List<String> NAMES =
      List.of("Aggregate", "Selective filter", "Join", "INSERT from ORC");
  static final List<String> TABLES = List.of("forager", "hive", "orc");

  private static final List<String> SQL =
      List.of(
          "SELECT country, count(*), sum(quantity), max(price) FROM %s WHERE event != 'view' GROUP BY country ORDER BY country",
          "SELECT id, url, price FROM %s WHERE user_id BETWEEN 1000 AND 1100 ORDER BY id",
          "SELECT region, sum(quantity) FROM %s t JOIN regions r ON t.country = r.country GROUP BY region ORDER BY region",
          "INSERT OVERWRITE TABLE %s_copy SELECT * FROM orc");
  private static final List<String> FORMATS =
      List.of(
          "STORED AS FORAGER_JSON",
          "ROW FORMAT SERDE 'org.apache.hive.hcatalog.data.JsonSerDe' STORED AS TEXTFILE",
          "STORED AS ORC");
  private static final int WARM_UP_ROUNDS = 2;
  private static final int ROUNDS = 7;

  private final Statement statement;

  private Queries(Statement statement) {
    this.statement = statement;
  }

  /** Writes the median seconds of each query to the given file. */
  public static void main(String[] arguments)
      throws IOException, InterruptedException, SQLException {
    Path root = Shape.folder().resolve("server");
    FileUtils.deleteDirectory(root.toFile());
    try (EmbeddedHive server =
            new EmbeddedHive(
                Files.createDirectories(root), Map.of("hive.fetch.task.conversion", "none"));
        Connection connection = server.connect(Map.of());
        Statement statement = connection.createStatement()) {
      Queries queries = new Queries(statement);
      queries.createTables();
      Properties seconds = new Properties();
      for (int query = 0; query < SQL.size(); query++) {
        queries.measure(query, seconds);
      }
      queries.checkSameRows("SELECT count(*), sum(hash(*)) FROM %s_copy");
      try (Writer out = Files.newBufferedWriter(Path.of(arguments[0]))) {
        seconds.store(out, "Median seconds");
      }
    } catch (SQLException | RuntimeException e) {
      // Hive leaves threads behind that would keep the JVM alive.
      e.printStackTrace(System.out);
      System.exit(1);
    }
    System.exit(0);
  }

  private void createTables() throws SQLException {
    String columns =
        Shape.LONG.declared().stream()
            .map(column -> "`" + column.name() + "` " + column.type())
            .collect(joining(", ", " (", ") "));
    String location =
        " LOCATION 'file:" + Shape.LONG.file().getParent().toString().replace("'", "\\'") + "'";
    for (int i = 0; i < TABLES.size(); i++) {
      statement.execute(
          "CREATE EXTERNAL TABLE "
              + TABLES.get(i)
              + columns
              + FORMATS.get(i)
              + (TABLES.get(i).equals("orc") ? "" : location));
      statement.execute(
          "CREATE EXTERNAL TABLE " + TABLES.get(i) + "_copy" + columns + FORMATS.get(i));
    }
    statement.execute("INSERT INTO orc SELECT * FROM forager");
    statement.execute(
        "CREATE EXTERNAL TABLE regions STORED AS ORC AS SELECT DISTINCT country, ascii(country) % 3 AS region FROM orc");
  }

  /** The formats take turns, so that a slow spell of the machine falls on them alike. */
  private void measure(int query, Properties results) throws SQLException {
    double[][] seconds = new double[TABLES.size()][ROUNDS];
    for (int round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
      double[] times = checkSameRows(SQL.get(query));
      for (int table = 0; table < times.length && round >= 0; table++) {
        seconds[table][round] = times[table];
      }
    }
    for (int table = 0; table < TABLES.size(); table++) {
      Arrays.sort(seconds[table]);
      results.setProperty(
          NAMES.get(query) + "/" + TABLES.get(table), Double.toString(seconds[table][ROUNDS / 2]));
      System.out.println(
          NAMES.get(query) + ", " + TABLES.get(table) + ": " + Arrays.toString(seconds[table]));
    }
  }

  /** Runs a statement on each table, and returns the seconds that each took. */
  private double[] checkSameRows(String sql) throws SQLException {
    double[] seconds = new double[TABLES.size()];
    Set<List<String>> answers = new HashSet<>();
    for (int table = 0; table < seconds.length; table++) {
      long start = System.nanoTime();
      answers.add(values(sql.formatted(TABLES.get(table))));
      seconds[table] = (System.nanoTime() - start) / 1e9;
    }
    if (answers.size() > 1) {
      throw new IllegalStateException("The formats disagree on " + sql + ": " + answers);
    }
    return seconds;
  }

  private List<String> values(String sql) throws SQLException {
    List<String> values = new ArrayList<>();
    if (statement.execute(sql)) {
      try (ResultSet rows = statement.getResultSet()) {
        while (rows.next()) {
          for (int i = 1; i <= rows.getMetaData().getColumnCount(); i++) {
            values.add(rows.getString(i));
          }
        }
      }
    }
    return values;
  }
}
