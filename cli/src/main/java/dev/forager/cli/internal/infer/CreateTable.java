package dev.forager.cli.internal.infer;

import static java.util.stream.Collectors.joining;

import dev.forager.core.internal.sql.TokenizedSql;
import dev.forager.core.internal.type.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * A table's definition.
 *
 * @param remark Forager's own words, which hold none of a user's text
 * @param fillsFolder whether all that lies in its folder is its own
 */
record CreateTable(
    String remark,
    List<Field> columns,
    String storage,
    TablePlace place,
    boolean fillsFolder,
    Map<String, String> properties) {
  String toSql(String name) {
    return statements(name, TableLife.STORED).stream()
        .collect(joining(";\n", "-- " + remark + "\n", ";\n"));
  }

  List<String> statements(String name, TableLife life) {
    String table = SqlText.tableName(name);
    List<String> clauses = new ArrayList<>();
    clauses.add(
        "CREATE "
            + (life == TableLife.STORED ? "" : "TEMPORARY ")
            + "EXTERNAL TABLE "
            + table
            + " "
            + SqlText.columns(columns));
    if (!place.partitions().columns().isEmpty()) {
      clauses.add(
          place.partitions().columns().stream()
              .map(column -> TokenizedSql.quoteName(column) + " STRING")
              .collect(joining(", ", "PARTITIONED BY (", ")")));
    }
    clauses.add(storage);
    place.location().ifPresent(clauses::add);
    if (!properties.isEmpty()) {
      clauses.add("TBLPROPERTIES " + SqlText.properties(properties));
    }
    List<String> statements = new ArrayList<>(List.of(String.join("\n", clauses)));
    place
        .file()
        .ifPresent(
            file -> statements.add("ALTER TABLE " + table + " SET " + SqlText.location(file)));
    statements.addAll(place.partitions().statements(table, fillsFolder));
    return statements;
  }
}
