package dev.forager.dialect.internal.hive;

import dev.forager.dialect.internal.Formats;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.hive.metastore.api.Table;
import org.apache.hadoop.hive.ql.ddl.table.AbstractAlterTableDesc;
import org.apache.hadoop.hive.ql.ddl.table.AlterTableType;
import org.apache.hadoop.hive.ql.exec.Task;
import org.apache.hadoop.hive.ql.metadata.Hive;
import org.apache.hadoop.hive.ql.metadata.HiveException;

/** Takes over or checks the ALTERs of tables whose columns are matched by name. */
final class Alterations {
  private final Hive hive;
  private final JsonTables json;

  Alterations(Hive hive, JsonTables json) {
    this.hive = hive;
    this.json = json;
  }

  void take(List<Task<?>> tasks) throws HiveException {
    Optional<AbstractAlterTableDesc> found =
        tasks.size() == 1
            ? Trees.ddl(tasks.get(0), AbstractAlterTableDesc.class)
            : Optional.empty();
    if (!found.isPresent() || found.get().getPartitionSpec() != null) {
      return;
    }
    AbstractAlterTableDesc alter = found.get();
    Table table = hive.getTable(alter.getDbTableName()).getTTable();
    if (alter.getType() == AlterTableType.ADDPROPS) {
      alter.getProps().forEach(table::putToParameters);
      json.check(table);
    } else if (alter.getType() == AlterTableType.SET_SERDE_PROPS) {
      alter.getProps().forEach(table.getSd().getSerdeInfo()::putToParameters);
      json.check(table);
    } else if (ColumnChange.isOne(alter)) {
      ColumnChange change = new ColumnChange(alter);
      boolean dropsFromIceberg =
          change.dropped().isPresent()
              && Formats.ICEBERG_HANDLER.equals(table.getParameters().get("storage_handler"));
      if (matchesByName(table) || dropsFromIceberg) {
        tasks.set(0, new ColumnChangeTask(tasks.get(0), change, json));
      } else if (change.dropped().isPresent()) {
        throw new HiveException(
            "DROP COLUMNS needs a JSON, Hudi, Paimon or Iceberg table that Forager reads, which "
                + table.getTableName()
                + " is not");
      }
    }
  }

  private boolean matchesByName(Table table) throws HiveException {
    return Arrays.asList(Formats.JSON_SERDE, Formats.HUDI_SERDE)
            .contains(ClassNames.of(table.getSd()).serde)
        || Formats.PAIMON_HANDLER.equals(table.getParameters().get("storage_handler"))
        || (json.mayServe() && json.serves(table));
  }
}
