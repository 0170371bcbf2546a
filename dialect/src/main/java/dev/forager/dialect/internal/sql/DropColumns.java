package dev.forager.dialect.internal.sql;

import java.util.ArrayList;
import java.util.List;

/** {@code ALTER TABLE t DROP COLUMNS a, b}, which Hive lacks. */
final class DropColumns {
  private DropColumns() {}

  static String translate(Sql sql) {
    int start = sql.start();
    int drop = sql.afterName(start + 2);
    if (!sql.has(start, "ALTER", "TABLE")
        || !sql.at(drop).is("DROP")
        || !sql.at(drop + 1).is("COLUMNS", "COLUMN")) {
      return sql.toString();
    }
    boolean enclosed = sql.at(drop + 2).is("(") && sql.afterParentheses(drop + 2) == sql.size();
    int end = enclosed ? sql.size() - 1 : sql.size();
    List<String> names = new ArrayList<>();
    for (int i = enclosed ? drop + 3 : drop + 2; i <= end; i += 2) {
      if (!sql.at(i).isName() || !(sql.at(i + 1).is(",") || i + 1 == end)) {
        throw new RefusedStatementException(
            "DROP COLUMNS takes the names of columns, with commas between them");
      }
      names.add(sql.at(i).content());
    }
    return sql.before(drop) + Carrier.DROP_COLUMNS.clause(names);
  }
}
