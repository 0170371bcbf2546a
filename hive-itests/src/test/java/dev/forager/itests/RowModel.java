package dev.forager.itests;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;

/**
 * Makes random statements for a table {@code (id INT, v INT, part STRING)}, and works out its rows
 * in memory.
 */
final class RowModel {
  private static final int IDS = 12;

  private record Row(int id, Integer v, String part) {
    String key() {
      return part + id;
    }

    String sql() {
      return "(%d, CAST(%s AS INT), '%s')".formatted(id, v, part);
    }
  }

  private record Condition(String sql, Predicate<Row> test) {}

  private final Random random;
  private final Map<String, Row> rows = new HashMap<>();

  RowModel(long seed) {
    random = new Random(seed);
  }

  List<String> rows() {
    return rows.values().stream().map(row -> row.id + "|" + row.v + "|" + row.part).toList();
  }

  String nextStatement() {
    return switch (rows.size() < IDS / 2 ? 0 : random.nextInt(9)) {
      case 0 -> insert();
      case 1, 2 -> delete();
      case 3, 4 -> update();
      case 5, 6 -> merge();
      case 7 -> overwrite();
      default -> truncate();
    };
  }

  private String part() {
    return "p" + random.nextInt(3);
  }

  private List<Row> someRows() {
    Map<String, Row> some = new TreeMap<>();
    for (int i = 0; i < IDS; i++) {
      Row row =
          new Row(random.nextInt(IDS), random.nextInt(5) == 0 ? null : random.nextInt(10), part());
      some.put(row.key(), row);
    }
    return new ArrayList<>(some.values());
  }

  private static String select(List<Row> rows) {
    return rows.stream()
        .map(row -> "struct" + row.sql())
        .collect(joining(", ", "SELECT inline(array(", ")) AS (id, v, part)"));
  }

  private Condition condition() {
    int n = random.nextInt(10);
    String part = part();
    return switch (random.nextInt(5)) {
      case 0 -> new Condition("v < " + n, row -> row.v != null && row.v < n);
      case 1 -> new Condition("v IS NULL OR id = " + n, row -> row.v == null || row.id == n);
      case 2 -> new Condition("part = '" + part + "'", row -> row.part.equals(part));
      case 3 ->
          new Condition(
              "part = '" + part + "' AND id % 2 = 0",
              row -> row.part.equals(part) && row.id % 2 == 0);
      default -> {
        Set<Integer> ids =
            rows.values().stream()
                .filter(row -> row.part.equals(part))
                .map(Row::id)
                .collect(toSet());
        yield new Condition(
            "id IN (SELECT id FROM t WHERE part = '" + part + "')", row -> ids.contains(row.id));
      }
    };
  }

  private String insert() {
    List<Row> fresh = someRows();
    fresh.removeIf(row -> rows.containsKey(row.key()));
    fresh.forEach(row -> rows.put(row.key(), row));
    return "INSERT INTO t " + select(fresh);
  }

  private String delete() {
    Condition where = condition();
    rows.values().removeIf(where.test);
    return "DELETE FROM t WHERE " + where.sql;
  }

  private String update() {
    Condition where = condition();
    rows.replaceAll(
        (key, row) ->
            where.test.test(row)
                ? new Row(row.id, (Objects.requireNonNullElse(row.v, 0) + 3) % 10, row.part)
                : row);
    return "UPDATE t SET v = (coalesce(v, 0) + 3) % 10 WHERE " + where.sql;
  }

  private String merge() {
    List<Row> source = someRows();
    for (Row row : source) {
      if (rows.containsKey(row.key()) && row.v == null) {
        rows.remove(row.key());
      } else {
        rows.put(row.key(), row);
      }
    }
    return "MERGE INTO t USING ("
        + select(source)
        + ") s ON t.id = s.id AND t.part = s.part"
        + " WHEN MATCHED AND s.v IS NULL THEN DELETE WHEN MATCHED THEN UPDATE SET v = s.v"
        + " WHEN NOT MATCHED THEN INSERT VALUES (s.id, s.v, s.part)";
  }

  /** Compacts the table. */
  private String overwrite() {
    return "INSERT OVERWRITE TABLE t SELECT * FROM t";
  }

  private String truncate() {
    String part = part();
    boolean isWhole = random.nextInt(3) == 0;
    rows.values().removeIf(row -> isWhole || row.part.equals(part));
    return "TRUNCATE TABLE t" + (isWhole ? "" : " PARTITION (part='" + part + "')");
  }
}
