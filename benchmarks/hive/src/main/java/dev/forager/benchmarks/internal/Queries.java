package dev.forager.benchmarks.internal;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;

/** Times whole queries on a server with default settings, over the same rows in each format. */
public final class Queries {
  static final List<String> TABLES = List.of("forager", "orc", "hive");

  /** Hive's SerDe takes as long over any scan, so it runs only where it is compared. */
  private static final List<String> FAST_TABLES = TABLES.subList(0, 2);

  record Query(String name, List<String> tables, String sql) {}

  /** ORC's table has statistics from its INSERT. This query comes last, since they stay. */
  private static final Query ANALYZED =
      new Query("Aggregate, after ANALYZE", FAST_TABLES, aggregateOf("%s"));

  static final List<Query> ALL =
      List.of(
          new Query("Aggregate", TABLES, aggregateOf("%s")),
          new Query(
              "Count of a rare phrase",
              FAST_TABLES,
              "SELECT count(*) FROM %s WHERE note LIKE '%%" + Orders.RARE_PHRASE + "%%'"),
          new Query(
              "Whole rows with a rare phrase",
              FAST_TABLES,
              "SELECT * FROM %s WHERE note LIKE '%%" + Orders.RARE_PHRASE + "%%'"),
          new Query(
              "Whole rows in a narrow range of numbers",
              FAST_TABLES,
              "SELECT * FROM %s WHERE customer_id BETWEEN 1000 AND 1100"),
          new Query(
              "Join",
              FAST_TABLES,
              "SELECT region, sum(quantity) FROM %s t JOIN regions r ON t.country = r.country GROUP BY region"),
          new Query(
              "Aggregate of 5,000 files of 4 KB", List.of("forager"), aggregateOf("%s_small")),
          new Query("INSERT from ORC", TABLES, "INSERT OVERWRITE TABLE %s_copy SELECT * FROM orc"),
          ANALYZED);

  private static final Map<String, String> FORMATS =
      Map.of(
          "forager", "STORED AS FORAGER_JSON",
          "orc", "STORED AS ORC",
          "hive", "ROW FORMAT SERDE 'org.apache.hive.hcatalog.data.JsonSerDe' STORED AS TEXTFILE");

  private final Statement statement;

  private Queries(Statement statement) {
    this.statement = statement;
  }

  static String aggregateOf(String table) {
    return "SELECT country, count(*), sum(quantity), sum(price) FROM "
        + table
        + " WHERE status != 'returned' GROUP BY country";
  }

  public static void main(String[] arguments) {
    Contest.inStockServer(statement -> new Queries(statement).run());
  }

  private void run() throws IOException, SQLException {
    createTables();
    for (Query query : ALL) {
      if (query.equals(ANALYZED)) {
        statement.execute("ANALYZE TABLE forager COMPUTE STATISTICS FOR COLUMNS");
      }
      double[] medians = new Contest(statement, query.tables()).medianSeconds(query.sql());
      for (int table = 0; table < medians.length; table++) {
        Figures.add(query.name() + "/" + query.tables().get(table), medians[table]);
      }
    }
    new Contest(statement, TABLES).checkSameRows("SELECT count(*), sum(hash(*)) FROM %s_copy");
  }

  private void createTables() throws SQLException {
    for (String table : TABLES) {
      if (table.equals("orc")) {
        create(table, FORMATS.get(table));
      } else {
        create(table, FORMATS.get(table) + location(DataFiles.orders()));
      }
      create(table + "_copy", FORMATS.get(table));
    }
    create("forager_small", FORMATS.get("forager") + location(DataFiles.smallFiles()));
    statement.execute("INSERT INTO orc SELECT * FROM forager");
    statement.execute(
        "CREATE EXTERNAL TABLE regions STORED AS ORC AS SELECT DISTINCT country, ascii(country) % 3 AS region FROM orc");
  }

  private void create(String table, String storage) throws SQLException {
    statement.execute("CREATE EXTERNAL TABLE " + table + columns() + storage);
  }

  static String columns() {
    return Schemas.orders().stream()
        .map(column -> "`" + column.name() + "` " + column.type())
        .collect(joining(", ", " (", ") "));
  }

  static String location(Path folder) {
    return " LOCATION 'file:" + folder.toString().replace("'", "\\'") + "'";
  }
}
