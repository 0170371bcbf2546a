package dev.forager.benchmarks.internal;

import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** Times a MERGE of 1% of a table's rows, beside rewriting an ORC table with the same changes. */
public final class Merges {
  private static final Map<String, String> LAKES =
      new TreeMap<>(
          Map.of(
              "iceberg", "STORED BY 'dev.forager.iceberg.IcebergStorageHandler'",
              "paimon",
                  "STORED BY 'dev.forager.paimon.PaimonStorageHandler' TBLPROPERTIES ('primary-key'='id', 'bucket'='8')"));

  private final Statement statement;

  private Merges(Statement statement) {
    this.statement = statement;
  }

  /** Writes its table, in Markdown, to the given file. */
  public static void main(String[] arguments) {
    Contest.inTunedServer(
        statement -> {
          List<String> report =
              new ArrayList<>(
                  List.of(
                      "",
                      "| Seconds | Million rows | Load | MERGE | Rewriting ORC | Ratio |",
                      "|---|---|---|---|---|---|"));
          for (int millions : List.of(5, 50)) {
            report.addAll(new Merges(statement).run(millions));
            Files.write(Path.of(arguments[0]), report);
          }
        });
  }

  private List<String> run(int millions) throws SQLException {
    statement.execute("CREATE DATABASE merges" + millions);
    statement.execute("USE merges" + millions);
    long rows = millions * 1_000_000L;
    statement.execute(
        "CREATE EXTERNAL TABLE orc STORED AS ORC AS SELECT id, pmod(hash(id * 7919), 1000) AS quantity, substr(md5(string(id)), 1, 12) AS note"
            + " FROM (SELECT high * 10000L + low AS id FROM (SELECT 1) one"
            + numbers("high", rows / 10_000)
            + numbers("low", 10_000)
            + ") ids");
    // Nine in ten update a row, and the others are new.
    statement.execute(
        "CREATE EXTERNAL TABLE changes STORED AS ORC AS SELECT if(id % 1000 = 0, -id - 1, id) AS id, -1 AS quantity, note FROM orc WHERE id % 100 = 0");
    statement.execute("CREATE EXTERNAL TABLE rewritten LIKE orc");
    double rewriting =
        seconds(
            "INSERT OVERWRITE TABLE rewritten SELECT nvl(c.id, t.id), nvl(c.quantity, t.quantity), nvl(c.note, t.note) FROM orc t FULL JOIN changes c ON t.id = c.id");
    List<String> report = new ArrayList<>();
    for (Map.Entry<String, String> lake : LAKES.entrySet()) {
      String table = lake.getKey();
      statement.execute(
          "CREATE EXTERNAL TABLE "
              + table
              + " (id BIGINT, quantity INT, note STRING) "
              + lake.getValue());
      double load = seconds("INSERT INTO " + table + " SELECT * FROM orc");
      double merge =
          seconds(
              "MERGE INTO "
                  + table
                  + " t USING changes c ON t.id = c.id WHEN MATCHED THEN UPDATE SET quantity = c.quantity WHEN NOT MATCHED THEN INSERT VALUES (c.id, c.quantity, c.note)");
      new Contest(statement, List.of(table, "rewritten"))
          .checkSameRows("SELECT count(*), sum(hash(*)) FROM %s");
      report.add(
          String.format(
              Locale.ROOT,
              "| %s | %d | %.0f | %.1f | %.1f | %.2f |",
              table,
              millions,
              load,
              merge,
              rewriting,
              merge / rewriting));
    }
    return report;
  }

  private static String numbers(String name, long count) {
    return " LATERAL VIEW posexplode(split(space(%d), ' ')) %2$s_view AS %2$s, %2$s_blank"
        .formatted(count - 1, name);
  }

  private double seconds(String sql) throws SQLException {
    long start = System.nanoTime();
    statement.execute(sql);
    return (System.nanoTime() - start) / 1e9;
  }
}
