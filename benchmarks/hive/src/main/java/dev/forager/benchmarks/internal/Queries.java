package dev.forager.benchmarks.internal;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Properties;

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

  private final Statement statement;

  private Queries(Statement statement) {
    this.statement = statement;
  }

  /** Writes the median seconds of each query to the given file. */
  public static void main(String[] arguments) {
    Contest.inServer(statement -> new Queries(statement).run(Path.of(arguments[0])));
  }

  private void run(Path results) throws IOException, SQLException {
    createTables();
    Contest contest = new Contest(statement, TABLES);
    Properties seconds = new Properties();
    for (int query = 0; query < SQL.size(); query++) {
      double[] medians = contest.medianSeconds(SQL.get(query));
      for (int table = 0; table < medians.length; table++) {
        seconds.setProperty(
            NAMES.get(query) + "/" + TABLES.get(table), Double.toString(medians[table]));
      }
    }
    contest.checkSameRows("SELECT count(*), sum(hash(*)) FROM %s_copy");
    try (Writer out = Files.newBufferedWriter(results)) {
      seconds.store(out, "Median seconds");
    }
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
}
