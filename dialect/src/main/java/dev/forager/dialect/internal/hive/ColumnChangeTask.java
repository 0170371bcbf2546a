package dev.forager.dialect.internal.hive;

import dev.forager.common.internal.hive.HiveVersion;
import org.apache.hadoop.hive.common.StatsSetupConst;
import org.apache.hadoop.hive.metastore.HiveMetaHook;
import org.apache.hadoop.hive.metastore.api.EnvironmentContext;
import org.apache.hadoop.hive.ql.exec.Task;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.metadata.Table;
import org.apache.thrift.TException;

/**
 * Changes a table's columns in one step, past the checks that Hive makes for formats that match by
 * position.
 */
public final class ColumnChangeTask extends DialectTask {
  private static final long serialVersionUID = 1L;

  private final transient AlterDescription change;
  private final transient StockJsonTables json;
  private final transient ColumnChange columns;

  public ColumnChangeTask(
      Task<?> replaced, AlterDescription change, StockJsonTables json, ColumnChange columns) {
    super(replaced);
    this.columns = columns;
    this.change = change;
    this.json = json;
  }

  @Override
  @SuppressWarnings("deprecation") // No other call of Hive 3.1 asks a storage handler first.
  protected void run() throws HiveException, TException {
    String name = change.table();
    Table table = getHive().getTable(name).copy();
    table.setFields(columns.apply(table.getSd().getCols()));
    json.check(table.getTTable());
    table.checkValidity(conf);
    EnvironmentContext context = new EnvironmentContext();
    context.putToProperties(HiveMetaHook.ALTER_TABLE_OPERATION_TYPE, change.kind.name());

    // Other engines would pair an unchanged partition's columns with the table's by position.
    context.putToProperties(StatsSetupConst.CASCADE, Boolean.toString(table.isPartitioned()));
    PositionalCheck.liftFor(
        getHive(),
        metastore -> {
          if (HiveVersion.V4.isRunning()) {
            getHive().alterTable(name, table, context, true);
          } else {
            metastore.alter_table_with_environmentContext(
                table.getDbName(), table.getTableName(), table.getTTable(), context);
          }
        });
  }
}
