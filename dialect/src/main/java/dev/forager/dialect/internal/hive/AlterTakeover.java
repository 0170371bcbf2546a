package dev.forager.dialect.internal.hive;

import dev.forager.dialect.internal.sql.ForagerClasses;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.hive.metastore.api.Table;
import org.apache.hadoop.hive.ql.exec.Task;
import org.apache.hadoop.hive.ql.metadata.Hive;
import org.apache.hadoop.hive.ql.metadata.HiveException;

/** Takes over or checks the ALTERs of tables whose columns are matched by name. */
public final class AlterTakeover {
  private AlterTakeover() {}

  public static void take(List<Task<?>> tasks, Hive hive, StockJsonTables json)
      throws HiveException {
    Optional<AlterDescription> found =
        tasks.size() == 1 ? AlterDescription.of(tasks.get(0)) : Optional.empty();
    if (!found.isPresent() || found.get().addsConstraints()) {
      return;
    }
    AlterDescription alter = found.get();
    Table table = hive.getTable(alter.table()).getTTable();

    if (alter.kind == AlterDescription.Kind.ADDPROPS) {
      alter.properties().forEach(table::putToParameters);
      json.check(table);
    } else if (alter.kind == AlterDescription.Kind.SET_SERDE_PROPS) {
      alter.properties().forEach(table.getSd().getSerdeInfo()::putToParameters);
      json.check(table);
    } else if (matchesByName(table, json)) {
      tasks.set(
          0,
          new ColumnChangeTask(tasks.get(0), alter, json, old -> ColumnChange.alter(alter, old)));
    }
  }

  public static boolean matchesByName(Table table, StockJsonTables json) throws HiveException {
    return Arrays.asList(ForagerClasses.JSON_SERDE, ForagerClasses.HUDI_SERDE)
            .contains(StorageClasses.of(table.getSd()).serde)
        || ForagerClasses.PAIMON_HANDLER.equals(table.getParameters().get("storage_handler"))
        || (json.mayServe() && json.serves(table));
  }
}
