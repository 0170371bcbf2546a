package dev.forager.itests;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A Hudi table that Spark writes, with a Hive table over the same folder. */
final class SparkHudiTable {
  private final Spark spark;
  private final Hive hive;
  private final String hiveName;
  private final String sparkName;
  private final List<String> history = new ArrayList<>();

  SparkHudiTable(
      Spark spark, Hive hive, String name, String definition, Map<String, String> properties)
      throws IOException {
    this.spark = spark;
    this.hive = hive;
    hiveName = name;
    sparkName = hive.database() + "_" + name;
    spark.run("RESET");
    run(
        "CREATE TABLE {t} "
            + definition.replaceFirst("( PARTITIONED BY .*)?$", " USING hudi$0")
            + hive.location(name)
            + Hive.tableProperties(
                properties.entrySet().stream()
                    .flatMap(property -> Stream.of(property.getKey(), property.getValue()))
                    .toArray(String[]::new)));
  }

  /** Runs statements in Spark, with {@code {t}} for the table. */
  SparkHudiTable run(String... statements) throws IOException {
    for (String sql : statements) {
      history.add(sql);
      spark.run(sql.replace("{t}", sparkName));
    }
    return this;
  }

  SparkHudiTable withSchemaOnRead() throws IOException {
    return run(
        "SET hoodie.schema.on.read.enable=true",
        "SET hoodie.datasource.write.schema.allow.auto.evolution.column.drop=true");
  }

  /** By name, the types that Spark gives the table's columns now, without Hudi's own. */
  Map<String, String> columns() throws IOException {
    Map<String, String> columns = new LinkedHashMap<>();
    spark.values("DESCRIBE QUERY SELECT * FROM " + sparkName).stream()
        .filter(column -> !column.get(0).matches("_hoodie_(?!is_deleted).*"))
        .forEach(column -> columns.put(column.get(0), column.get(1)));
    return columns;
  }

  /** Declares the Hive table anew with those columns, and returns the query for all of them. */
  String declare() throws IOException, SQLException {
    Map<String, String> columns = columns();
    hive.run("DROP TABLE IF EXISTS " + hiveName);
    hive.create(
        hiveName,
        columns.entrySet().stream()
                .map(column -> "`" + column.getKey() + "` " + column.getValue().replace("_ntz", ""))
                .collect(joining(", ", "(", ")"))
            + Hudi.STORED_AS);
    return columns.keySet().stream().collect(joining("`, `", "SELECT `", "` FROM {t}"));
  }

  /** Returns the number of rows. */
  int expectSameRows(String query) throws IOException, SQLException {
    try {
      return spark.expectSameRows(sparkName, hive, hiveName, query);
    } catch (AssertionError | SQLException e) {
      throw new AssertionError(e.getMessage() + "\nafter:\n" + String.join(";\n", history), e);
    }
  }

  /** Compares all rows, which must be so many. */
  void expectSameRows(int count) throws IOException, SQLException {
    assertThat(expectSameRows(declare())).isEqualTo(count);
  }
}
