package dev.forager.dialect.internal.hive;

import org.apache.hadoop.hive.metastore.HiveMetaHook;
import org.apache.hadoop.hive.metastore.IMetaStoreClient;
import org.apache.hadoop.hive.metastore.api.EnvironmentContext;
import org.apache.hadoop.hive.ql.exec.Task;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.metadata.Table;
import org.apache.thrift.TException;

/**
 * Changes a table's columns in one step, past the checks that Hive makes for formats that match by
 * position.
 */
final class ColumnChangeTask extends DialectTask {
  private static final long serialVersionUID = 1L;
  private static final String POSITIONAL_CHECK = "metastore.disallow.incompatible.col.type.changes";

  private final transient ColumnChange change;
  private final transient JsonTables json;

  ColumnChangeTask(Task<?> replaced, ColumnChange change, JsonTables json) {
    super(replaced);
    this.change = change;
    this.json = json;
  }

  @Override
  void run() throws HiveException, TException {
    String name = change.statement.getDbTableName();
    Table table = getHive().getTable(name).copy();
    table.setFields(change.apply(table.getSd().getCols()));
    json.check(table.getTTable());
    Table.validateColumns(table.getSd().getCols(), table.getPartCols());
    EnvironmentContext context = new EnvironmentContext();
    context.putToProperties(
        HiveMetaHook.ALTER_TABLE_OPERATION_TYPE, change.statement.getType().name());

    IMetaStoreClient metastore = getHive().getMSC();
    String check = metastore.getMetaConf(POSITIONAL_CHECK);
    metastore.setMetaConf(POSITIONAL_CHECK, "false");
    try {
      // Other engines would pair an unchanged partition's columns with the table's by position.
      boolean cascade = table.isPartitioned();
      getHive().alterTable(name, table, cascade, context, true);
    } finally {
      metastore.setMetaConf(POSITIONAL_CHECK, check);
    }
  }
}
