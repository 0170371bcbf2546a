package dev.forager.dialect.internal.hive;

import dev.forager.dialect.internal.Formats;
import dev.forager.dialect.internal.sql.Carrier;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.hive.metastore.api.Table;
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
    Optional<Alter> found = tasks.size() == 1 ? Alter.of(tasks.get(0)) : Optional.empty();
    if (!found.isPresent() || found.get().addsConstraints()) {
      return;
    }
    Alter alter = found.get();
    Table table = hive.getTable(alter.table()).getTTable();
    boolean drops = alter.carried(Carrier.DROP_COLUMNS).isPresent();
    if (alter.kind == Alter.Kind.ADDPROPS) {
      alter.properties().forEach(table::putToParameters);
      json.check(table);
    } else if (alter.kind == Alter.Kind.SET_SERDE_PROPS) {
      alter.properties().forEach(table.getSd().getSerdeInfo()::putToParameters);
      json.check(table);
    } else if (matchesByName(table)
        || (drops
            && Formats.ICEBERG_HANDLER.equals(table.getParameters().get("storage_handler")))) {
      tasks.set(0, new ColumnChangeTask(tasks.get(0), alter, json));
    } else if (drops) {
      throw new HiveException(
          "DROP COLUMNS needs a JSON, Hudi, Paimon or Iceberg table that Forager reads, which "
              + table.getTableName()
              + " is not");
    }
  }

  private boolean matchesByName(Table table) throws HiveException {
    return Arrays.asList(Formats.JSON_SERDE, Formats.HUDI_SERDE)
            .contains(ClassNames.of(table.getSd()).serde)
        || Formats.PAIMON_HANDLER.equals(table.getParameters().get("storage_handler"))
        || (json.mayServe() && json.serves(table));
  }
}
