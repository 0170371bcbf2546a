package dev.forager.cli.internal.check;

import dev.forager.cli.internal.infer.SqlText;
import dev.forager.core.internal.sql.TokenizedSql;
import dev.forager.core.internal.text.Plurals;
import dev.forager.core.internal.type.ColumnType;
import dev.forager.json.internal.infer.TableDrift;
import java.util.ArrayList;
import java.util.List;

/** Says how a table differs from its files, and writes the statements that would catch up. */
final class DriftReport {
  private static final int LINES_OF_A_LIST = 50;

  /** Without the dialect, the metastore would refuse a struct with other fields. */
  private static final String ALLOW_ANY_TYPE =
      "SET hive.metastore.disallow.incompatible.col.type.changes=false";

  private DriftReport() {}

  /** Empty if it does not differ. */
  static List<String> lines(String table, TableDrift drift) {
    List<String> lines = new ArrayList<>();
    addList(lines, "column", " that no record filled:", drift.unfilled());
    addList(lines, "key", " that no column took:", drift.untakenKeys());
    addList(lines, "column", " with values that are cut:", drift.cutValues());
    addList(
        lines,
        "column",
        " whose type would grow too long to store, and that a STRING would hold whole:",
        drift.tooLongToChange());
    List<String> statements = statements(table, drift);
    if (!statements.isEmpty()) {
      lines.add("To catch up with the files, run:");
      statements.forEach(statement -> lines.add(statement + ";"));
    }
    return lines;
  }

  private static void addList(
      List<String> lines, String thing, String heading, List<String> items) {
    if (!items.isEmpty()) {
      lines.add(Plurals.of(items.size(), thing) + heading);
      items.stream().limit(LINES_OF_A_LIST).forEach(item -> lines.add("  " + item));
    }
    if (items.size() > LINES_OF_A_LIST) {
      lines.add("  and " + Plurals.of(items.size() - LINES_OF_A_LIST, "other"));
    }
  }

  private static List<String> statements(String table, TableDrift drift) {
    String alter = "ALTER TABLE " + SqlText.tableName(table) + " ";
    List<String> statements = new ArrayList<>();
    if (drift.changedColumns().entrySet().stream()
        .anyMatch(change -> !isWidening(change.getKey().type(), change.getValue().type()))) {
      statements.add(ALLOW_ANY_TYPE);
    }
    drift
        .changedColumns()
        .forEach(
            (old, next) ->
                statements.add(
                    alter
                        + "CHANGE COLUMN "
                        + TokenizedSql.quoteName(old.name())
                        + " "
                        + TokenizedSql.quoteName(next.name())
                        + " "
                        + SqlText.type(next.type(), "")));
    if (!drift.addedColumns().isEmpty()) {
      statements.add(alter + "ADD COLUMNS " + SqlText.columns(drift.addedColumns()));
    }
    if (!drift.addedProperties().isEmpty()) {
      statements.add(alter + "SET TBLPROPERTIES " + SqlText.properties(drift.addedProperties()));
    }
    return statements;
  }

  private static boolean isWidening(ColumnType old, ColumnType next) {
    return org.apache.hadoop.hive.metastore.ColumnType.areColTypesCompatible(
        old.toString(), next.toString());
  }
}
