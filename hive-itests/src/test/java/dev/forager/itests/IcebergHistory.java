package dev.forager.itests;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Makes up the statements by which Spark changes an Iceberg table, and tracks its columns. */
final class IcebergHistory {
  /** What Spark makes a value of each type from. {@code #} is a number below 20. */
  private static final Map<String, String> VALUES =
      new TreeMap<>(
          Map.ofEntries(
              Map.entry("INT", "# - 5"),
              Map.entry("BIGINT", "(# - 5) * 1000000000L"),
              Map.entry("FLOAT", "# / 10"),
              Map.entry("DOUBLE", "# / 10"),
              Map.entry("DECIMAL(9,2)", "(# - 5) * 1.25"),
              Map.entry("DECIMAL(25,2)", "(# - 5) * 1.25"),
              Map.entry("BOOLEAN", "# > 9"),
              Map.entry("STRING", "concat(elt(# % 3 + 1, 'a', 'b', '語'), #)"),
              Map.entry("BINARY", "concat('b', #)"),
              Map.entry("DATE", "date_add(DATE '1969-11-01', # * 5)"),
              Map.entry("TIMESTAMP_NTZ", "timestamp_micros((# - 10) * 9000000123L + 7)"),
              Map.entry("TIMESTAMP", "timestamp_micros((# - 10) * 9000000123L + 7)"),
              Map.entry("ARRAY<STRING>", "slice(array('x', NULL, string(#)), 1, # % 4)"),
              Map.entry("MAP<STRING,INT>", "map('z', #, 'a', NULL)")));

  private static final Map<String, String> WIDER =
      Map.of("INT", "BIGINT", "FLOAT", "DOUBLE", "DECIMAL(9,2)", "DECIMAL(25,2)");
  private static final List<String> INTEGERS = List.of("-5", "0", "7", "3000000000");
  private static final List<String> DECIMALS = List.of("-1.25", "2.5", "7.001");
  private static final List<String> TIMES =
      List.of("TIMESTAMP '1969-12-31 19:00:00'", "TIMESTAMP '1970-01-01 02:30:00.000130'");
  private static final Map<String, List<String>> LITERALS =
      Map.of(
          "INT", INTEGERS,
          "BIGINT", INTEGERS,
          "DECIMAL(9,2)", DECIMALS,
          "DECIMAL(25,2)", DECIMALS,
          "STRING", List.of("'a3'", "'b'", "'語11'"),
          "DATE", List.of("DATE '1969-12-01'", "DATE '1970-01-05'"),
          "TIMESTAMP_NTZ", TIMES,
          "TIMESTAMP", TIMES);

  /** These keep their names, since partition fields use them. */
  private static final List<String> LASTING = List.of("id", "flag", "name", "d", "ts");

  private static final List<String> TRANSFORMS =
      List.of("bucket(2, id)", "flag", "truncate(1, name)", "year(d)", "day(ts)");
  private static final int ROWS_PER_INSERT = 250;

  private final Random random;
  private final String table;
  private final Map<String, String> columns = new LinkedHashMap<>();
  private final Map<String, String> structFields = new LinkedHashMap<>();
  private final List<String> partitioning = new ArrayList<>();
  private int nextId;
  private int nextName;

  IcebergHistory(Random random, String table, boolean isPartitioned) {
    this.random = random;
    this.table = table;
    List<String> types = List.of("INT", "BOOLEAN", "STRING", "DATE", "TIMESTAMP_NTZ");
    LASTING.forEach(name -> columns.put(name, types.get(LASTING.indexOf(name))));
    Stream.generate(this::anyType).limit(5).forEach(type -> columns.put(newName(), type));
    Stream.generate(this::anyType).limit(3).forEach(type -> structFields.put(newName(), type));
    if (isPartitioned) {
      Stream.of(pick(TRANSFORMS), pick(TRANSFORMS)).distinct().forEach(partitioning::add);
    }
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private String anyType() {
    return pick(List.copyOf(VALUES.keySet()));
  }

  private String newName() {
    return "c" + nextName++;
  }

  private static String list(Map<String, String> fields, String separator) {
    return fields.entrySet().stream()
        .map(field -> field.getKey() + separator + field.getValue())
        .collect(joining(", "));
  }

  private String definitions() {
    return "s STRUCT<" + list(structFields, ":") + ">, " + list(columns, " ");
  }

  /** An instant is declared as its time in UTC, which is Spark's zone. */
  String hiveColumns() {
    return definitions().replace("TIMESTAMP_NTZ", "TIMESTAMP");
  }

  List<String> columnNames() {
    return Stream.concat(Stream.of("s"), columns.keySet().stream()).toList();
  }

  RandomFilters filters() {
    Map<String, List<String>> literals = new TreeMap<>();
    columns.forEach((name, type) -> literals.compute(name, (key, none) -> LITERALS.get(type)));
    literals.put("id", List.of("3", "200", Integer.toString(nextId - 100)));
    return new RandomFilters(random.nextLong(), literals);
  }

  String create(String properties) {
    return "CREATE TABLE %s (%s) USING iceberg %s %s"
        .formatted(
            table,
            definitions(),
            partitioning.isEmpty()
                ? ""
                : "PARTITIONED BY (" + String.join(", ", partitioning) + ")",
            properties);
  }

  String insert() {
    return "INSERT INTO " + table + " BY NAME " + newRows();
  }

  /** An update, a delete or a merge. */
  String changeOfRows() {
    String some = "id %% %d = %d".formatted(3 + random.nextInt(8), random.nextInt(3));
    return switch (random.nextInt(4)) {
      case 0 -> "DELETE FROM " + table + " WHERE " + some;
      case 1 -> "DELETE FROM %s WHERE name = 'a3' OR id < %d".formatted(table, random.nextInt(50));
      case 2 -> "UPDATE %s SET name = %s WHERE %s".formatted(table, value("STRING"), some);
      default -> {
        nextId -= ROWS_PER_INSERT / 2;
        yield ("MERGE INTO %s t USING (%s) u ON t.id = u.id WHEN MATCHED AND u.%s THEN DELETE"
                + " WHEN MATCHED THEN UPDATE SET * WHEN NOT MATCHED THEN INSERT *")
            .formatted(table, newRows(), some);
      }
    };
  }

  String anyChange() {
    return switch (random.nextInt(12)) {
      case 0, 1 -> insert();
      case 2, 3 -> changeOfRows();
      case 4, 5 -> alter(changeOfFields(columns, ""));
      case 6 -> alter(changeOfFields(structFields, "s."));
      case 7 -> alter(changeOfPartitioning());
      case 8 ->
          alter(
              "SET"
                  + Hive.tableProperties(
                      "write.format.default", pick(List.of("parquet", "orc", "avro"))));
      case 9 -> rewrite("");
      case 10 -> rewrite(", strategy => 'sort', sort_order => 'name DESC, id'");
      default -> "INSERT OVERWRITE " + table + " BY NAME " + newRows() + " WHERE id % 50 < 9";
    };
  }

  private String alter(String change) {
    return "ALTER TABLE " + table + " " + change;
  }

  private String rewrite(String strategy) {
    return "CALL lake.system.rewrite_data_files(table => '%s', options => map('rewrite-all', 'true')%s)"
        .formatted(table, strategy);
  }

  private String changeOfFields(Map<String, String> fields, String parent) {
    String name = pick(List.copyOf(fields.keySet()));
    String type = fields.get(name);
    if (WIDER.containsKey(type)) {
      fields.put(name, WIDER.get(type));
      return "ALTER COLUMN " + parent + name + " TYPE " + WIDER.get(type);
    }
    // In the results of Tez, Hive cannot tell a NULL struct from one whose only field is NULL.
    int choice = LASTING.contains(name) || fields.size() == 2 ? 0 : random.nextInt(3);
    if (choice == 1) {
      fields.remove(name);
      return "DROP COLUMN " + parent + name;
    }
    String fresh = newName();
    if (choice == 2) {
      List<Map.Entry<String, String>> before = List.copyOf(new LinkedHashMap<>(fields).entrySet());
      fields.clear();
      before.forEach(
          field ->
              fields.put(field.getKey().equals(name) ? fresh : field.getKey(), field.getValue()));
      return "RENAME COLUMN " + parent + name + " TO " + fresh;
    }
    fields.put(fresh, anyType());
    return "ADD COLUMN " + parent + fresh + " " + fields.get(fresh);
  }

  private String changeOfPartitioning() {
    String transform = pick(TRANSFORMS);
    if (partitioning.remove(transform)) {
      return "DROP PARTITION FIELD " + transform;
    }
    partitioning.add(transform);
    return "ADD PARTITION FIELD " + transform;
  }

  private String newRows() {
    nextId += ROWS_PER_INSERT;
    String values =
        columns.entrySet().stream()
            .skip(1)
            .map(column -> value(column.getValue()) + " AS " + column.getKey())
            .collect(joining(", "));
    String struct =
        structFields.entrySet().stream()
            .map(field -> "'" + field.getKey() + "', " + value(field.getValue()))
            .collect(joining(", ", "if(id % 7 = 0, NULL, named_struct(", "))"));
    return "SELECT int(id) AS id, %s, %s AS s FROM range(%d, %d)"
        .formatted(values, struct, nextId - ROWS_PER_INSERT, nextId);
  }

  private String value(String type) {
    return ("cast(if(# = 19, NULL, " + VALUES.get(type) + ") AS " + type + ")")
        .replace("#", "pmod(hash(id, " + random.nextInt(1000) + "), 20)");
  }
}
