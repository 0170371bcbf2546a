package dev.forager.dialect.internal.statement;

import dev.forager.core.internal.sql.RefusedStatementException;
import dev.forager.core.internal.sql.TokenizedSql;
import dev.forager.dialect.internal.hive.AlterDescription;
import dev.forager.dialect.internal.hive.AlterTakeover;
import dev.forager.dialect.internal.hive.ColumnChange;
import dev.forager.dialect.internal.hive.ColumnChangeTask;
import dev.forager.dialect.internal.hive.LakeFormat;
import dev.forager.dialect.internal.hive.StockJsonTables;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.metastore.api.Table;
import org.apache.hadoop.hive.ql.exec.Task;
import org.apache.hadoop.hive.ql.metadata.Hive;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.parse.ASTNode;

/** {@code ALTER TABLE t DROP COLUMNS a, b}. */
public final class DropColumns extends VendorStatement {
  private final List<String> names;

  private DropColumns(List<String> names) {
    super(CHANGE_NO_COLUMN);
    this.names = names;
  }

  /** Gives any other statement back as it is. */
  public static String translate(TokenizedSql sql) {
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
    return new DropColumns(names).submit(sql.before(drop));
  }

  public List<String> names() {
    return names;
  }

  @Override
  public void afterAnalysis(ASTNode tree, List<Task<?>> tasks, HiveConf conf) throws HiveException {
    Optional<AlterDescription> standIn = AlterDescription.of(tasks.get(0));
    if (standIn.isPresent()) {
      Table table = Hive.get(conf).getTable(standIn.get().table()).getTTable();
      StockJsonTables json = new StockJsonTables(conf);
      if (!AlterTakeover.matchesByName(table, json) && !LakeFormat.ICEBERG.handles(table)) {
        throw new HiveException(
            "DROP COLUMNS needs a JSON, Hudi, Paimon or Iceberg table that Forager reads, which "
                + table.getTableName()
                + " is not");
      }
      tasks.set(
          0,
          new ColumnChangeTask(
              tasks.get(0), standIn.get(), json, old -> ColumnChange.drop(names, old)));
    }
  }
}
