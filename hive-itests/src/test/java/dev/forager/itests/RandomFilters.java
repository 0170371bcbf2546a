package dev.forager.itests;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;

/** Seeded filters over columns whose likely values are known. */
final class RandomFilters {
  private static final List<String> OPERATORS = List.of("=", "!=", "<", "<=", ">", ">=", "<=>");

  private final Random random;
  private final List<Map.Entry<String, List<String>>> literals;

  /** Takes the SQL literals to compare each column with. */
  RandomFilters(long seed, Map<String, List<String>> literals) {
    random = new Random(seed);
    this.literals = List.copyOf(new TreeMap<>(literals).entrySet());
  }

  /**
   * Asserts that each filter keeps the same rows with pushdown as without, and some keep only a
   * part.
   */
  void expectSameRows(Hive hive, String table, int count) throws SQLException {
    expectSameRows(hive, table, count, "hive.optimize.ppd.storage");
  }

  /** The same for the setting that turns some other use of filters on and off. */
  void expectSameRows(Hive hive, String table, int count, String setting) throws SQLException {
    int all = hive.rows("SELECT * FROM " + table).size();
    int selective = 0;
    for (int i = 0; i < count; i++) {
      String sql = "SELECT * FROM " + table + " WHERE " + next();
      hive.set(setting, "false");
      List<String> expected = hive.rows(sql);
      hive.set(setting, "true");
      assertThat(hive.rows(sql)).as(sql).containsExactlyInAnyOrderElementsOf(expected);
      selective += expected.isEmpty() || expected.size() == all ? 0 : 1;
    }
    assertThat(selective).isGreaterThanOrEqualTo(count / 4);
  }

  String next() {
    return next(2);
  }

  private String next(int depth) {
    return switch (depth == 0 ? 0 : random.nextInt(6)) {
      case 3 -> "(" + next(depth - 1) + " AND " + next(depth - 1) + ")";
      case 4 -> "(" + next(depth - 1) + " OR " + next(depth - 1) + ")";
      case 5 -> "NOT (" + next(depth - 1) + ")";
      default -> test(pick(literals));
    };
  }

  private String test(Map.Entry<String, List<String>> column) {
    String name = column.getKey();
    List<String> values = column.getValue();
    String not = random.nextBoolean() ? " NOT" : "";
    return switch (random.nextInt(8)) {
      case 0 -> name + " IS" + not + " NULL";
      case 1 -> name + not + " IN (" + pick(values) + ", " + pick(values) + ")";
      case 2 -> name + not + " BETWEEN " + pick(values) + " AND " + pick(values);
      case 3 -> pick(values) + " " + pick(OPERATORS) + " " + name;
      default -> name + " " + pick(OPERATORS) + " " + pick(values);
    };
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
