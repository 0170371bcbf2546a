package dev.forager.cli.internal.infer;

import static java.util.stream.Collectors.joining;

import dev.forager.core.internal.sql.TokenizedSql;
import dev.forager.core.internal.type.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** A table's definition. The remark is Forager's own words, and holds none of a user's text. */
record CreateTable(
    String remark,
    List<Field> columns,
    PartitionFolders partitions,
    String storage,
    Path location,
    Map<String, String> properties) {
  String toSql(String name) {
    String table =
        Arrays.stream(name.split("\\.", -1)).map(TokenizedSql::quoteName).collect(joining("."));
    boolean isFile = !Files.isDirectory(location);
    List<String> clauses = new ArrayList<>();
    clauses.add(
        columns.stream()
            .map(
                column ->
                    "  "
                        + TokenizedSql.quoteName(column.name())
                        + " "
                        + SqlText.type(column.type(), "  "))
            .collect(joining(",\n", "CREATE EXTERNAL TABLE " + table + " (\n", ")")));
    if (!partitions.columns().isEmpty()) {
      clauses.add(
          partitions.columns().stream()
              .map(column -> TokenizedSql.quoteName(column) + " STRING")
              .collect(joining(", ", "PARTITIONED BY (", ")")));
    }
    clauses.add(storage);
    clauses.add(SqlText.location(isFile ? location.getParent() : location));
    if (!properties.isEmpty()) {
      clauses.add(
          properties.entrySet().stream()
              .map(
                  property ->
                      "  "
                          + SqlText.string(property.getKey())
                          + "="
                          + SqlText.string(property.getValue()))
              .collect(joining(",\n", "TBLPROPERTIES (\n", ")")));
    }
    List<String> statements = new ArrayList<>(List.of(String.join("\n", clauses)));
    if (isFile) {
      // CREATE takes only a folder.
      statements.add("ALTER TABLE " + table + " SET " + SqlText.location(location));
    }
    statements.addAll(partitions.statements(table));
    return statements.stream().collect(joining(";\n", "-- " + remark + "\n", ";\n"));
  }
}
