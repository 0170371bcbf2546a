package dev.forager.itests;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;

/** Seeded random statements on a Hudi table, of which each kind comes up once a round. */
final class HudiHistory {
  private static final int KEYS = 30;
  private static final List<String> PARTS = List.of("a", "b", ".c");

  enum Step {
    INSERT,
    UPSERT,
    LATE_UPSERT,
    DELETE,
    UPDATE,
    MERGE,
    PARTIAL_MERGE,
    ADD_COLUMN,
    CHANGE_TYPE,
    RENAME_COLUMN,
    DROP_COLUMN,
    COMPACT,
    CLUSTER,
    OVERWRITE
  }

  private final SparkHudiTable table;
  private final Random random;
  private final boolean isHudi11;
  private final Set<Integer> deleted = new HashSet<>();
  private int nextKey;
  private int nextName;

  /**
   * Before Hudi 1.1, Spark can fail to read a key that was deleted and written again, and gives two
   * values for a FLOAT 0.1 that has become a DOUBLE. Those histories leave both out.
   */
  HudiHistory(SparkHudiTable table, Random random, boolean isHudi11) throws IOException {
    this.isHudi11 = isHudi11;
    this.table = table;
    this.random = random;
    insert("insert", newKeys(KEYS), 5);
  }

  static String columns(String orderingType) {
    return "(id INT, ts "
        + orderingType
        + ", name STRING, n INT, f FLOAT, price DECIMAL(10,2), born DATE, seen TIMESTAMP,"
        + " tags ARRAY<STRING>, s STRUCT<a:INT, b:STRING>, m MAP<STRING,INT>, part STRING)";
  }

  void take(Step step) throws IOException {
    switch (step) {
      case INSERT -> insert(random.nextBoolean() ? "insert" : "bulk_insert", newKeys(4), 5);
      case UPSERT -> insert("upsert", someKeys(), 9);
      case LATE_UPSERT -> insert("upsert", someKeys(), 4);
      case DELETE -> table.run("DELETE FROM {t} WHERE id IN " + keysToDelete());
      case UPDATE ->
          table.run("UPDATE {t} SET name = concat(name, '+') WHERE id % 4 = " + random.nextInt(4));
      case MERGE ->
          merge(
                  "WHEN MATCHED AND u.id % 3 = 0 THEN DELETE WHEN MATCHED THEN UPDATE SET * WHEN NOT MATCHED THEN INSERT *")
              .stream()
              .filter(key -> key % 3 == 0)
              .forEach(deleted::add);
      case PARTIAL_MERGE ->
          merge(
              "WHEN MATCHED THEN UPDATE SET ts = u.ts, "
                  + (random.nextBoolean() ? "name = u.name" : "seen = u.seen, tags = u.tags"));
      case ADD_COLUMN -> table.run("ALTER TABLE {t} ADD COLUMNS (c" + nextName++ + " INT)");
      case CHANGE_TYPE -> changeType();
      case RENAME_COLUMN ->
          table.run("ALTER TABLE {t} RENAME COLUMN " + changeable() + " TO c" + nextName++);
      case DROP_COLUMN -> dropAndAddAgain();
      case COMPACT ->
          table.run(
              "CALL run_compaction(op => 'run', table => '{t}', options => 'hoodie.compact.inline.max.delta.commits=1')");
      case CLUSTER -> table.run("CALL run_clustering(table => '{t}')");
      case OVERWRITE ->
          table.run(
              "SET hoodie.datasource.overwrite.mode=dynamic",
              "RESET hoodie.spark.sql.insert.into.operation",
              "INSERT OVERWRITE {t} "
                  + rows(newKeys(9).stream().filter(key -> key % 3 == 0).toList(), 9));
    }
  }

  private void insert(String operation, List<Integer> keys, int latest) throws IOException {
    table.run(
        "SET hoodie.spark.sql.insert.into.operation=" + operation,
        "INSERT INTO {t} " + rows(keys, latest));
  }

  private List<Integer> merge(String clauses) throws IOException {
    List<Integer> keys = someKeys();
    table.run("MERGE INTO {t} t USING (" + rows(keys, 9) + ") u ON t.id = u.id " + clauses);
    return keys;
  }

  private void changeType() throws IOException {
    Map<String, List<String>> wider =
        Map.of(
            "int", List.of("BIGINT", "DOUBLE", "STRING", "DECIMAL(12,2)"),
            "float", List.of("DOUBLE", "STRING"),
            "decimal(10,2)", List.of("DECIMAL(20,4)", "STRING"),
            "date", List.of("STRING"));
    String column = changeable();
    List<String> types = wider.get(table.columns().get(column));
    if (types != null) {
      table.run("ALTER TABLE {t} ALTER COLUMN " + column + " TYPE " + pick(types));
    }
  }

  private void dropAndAddAgain() throws IOException {
    String column = changeable();
    String type = table.columns().get(column);
    table.run(
        "ALTER TABLE {t} DROP COLUMN " + column,
        "ALTER TABLE {t} ADD COLUMNS (" + column + " " + type + ")");
  }

  private String changeable() throws IOException {
    return pick(
        table.columns().keySet().stream()
            .filter(name -> name.matches("n|f|price|born|c\\d+"))
            .toList());
  }

  private List<Integer> newKeys(int count) {
    nextKey += count;
    return IntStream.range(nextKey - count, nextKey).boxed().toList();
  }

  /** Stored keys, deleted ones and now and then a new one. */
  private List<Integer> someKeys() {
    return random
        .ints(0, ++nextKey)
        .filter(key -> isHudi11 || !deleted.contains(key))
        .distinct()
        .limit(10)
        .boxed()
        .toList();
  }

  private String keysToDelete() {
    List<Integer> keys = someKeys().subList(0, 6);
    deleted.addAll(keys);
    return keys.stream().map(Object::toString).collect(joining(", ", "(", ")"));
  }

  private String rows(List<Integer> keys, int latest) throws IOException {
    Map<String, String> columns = table.columns();
    return keys.stream()
        .map(
            key ->
                columns.entrySet().stream()
                    .map(
                        column ->
                            "cast("
                                + value(key, latest, column.getKey(), column.getValue())
                                + " AS "
                                + column.getValue()
                                + ")")
                    .collect(joining(", ", "(", ")")))
        .collect(
            joining(
                ", ",
                "SELECT * FROM VALUES ",
                " AS v(" + String.join(", ", columns.keySet()) + ")"));
  }

  private String value(int key, int latest, String column, String type) {
    return switch (column) {
      case "id" -> Integer.toString(key);
      case "part" -> "'" + PARTS.get(key % PARTS.size()) + "'";
      case "ts" -> value(type, 1 + random.nextInt(latest));
      default -> random.nextInt(6) == 0 ? "NULL" : value(type, 1 + random.nextInt(9));
    };
  }

  private String value(String type, int digit) {
    String pattern =
        switch (type.replaceFirst("[<(].*", "")) {
          case "string" -> "'é#'";
          case "float", "double" -> isHudi11 ? "#.1" : "#.5";
          case "decimal" -> "#.25 - 4";
          case "date" -> "'2025-06-0#'";
          case "timestamp" -> "'2025-06-12 01:02:03.00000#'";
          case "array" -> "array('x', '#')";
          case "struct" -> "named_struct('a', #, 'b', '#')";
          case "map" -> "map('k', #)";
          default -> "#";
        };
    return pattern.replace("#", Integer.toString(digit));
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
