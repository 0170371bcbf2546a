package dev.forager.dialect.internal.hive;

import dev.forager.dialect.internal.sql.ForagerClasses;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.hadoop.hive.metastore.api.StorageDescriptor;
import org.apache.hadoop.hive.metastore.api.Table;
import org.apache.hadoop.hive.ql.exec.Task;
import org.apache.hadoop.hive.ql.hooks.Entity;
import org.apache.hadoop.hive.ql.hooks.ReadEntity;
import org.apache.hadoop.hive.ql.hooks.WriteEntity;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.parse.BaseSemanticAnalyzer.TableSpec;
import org.apache.hadoop.hive.ql.plan.BasicStatsWork;
import org.apache.hadoop.hive.ql.plan.StatsWork;

/**
 * Gives the compiler's copies of JSON tables Forager's classes, and takes them back once the plan
 * is made. Tasks write some of those copies to the metastore, which has to keep the stock names.
 */
public final class ClassSwaps {
  private final StockJsonTables json;
  private final Map<String, StorageClasses> servedTables = new HashMap<>();
  private final IdentityHashMap<StorageDescriptor, StorageClasses> stored = new IdentityHashMap<>();

  public ClassSwaps(StockJsonTables json) {
    this.json = json;
  }

  static String name(String database, String table) {
    return (database + "." + table).toLowerCase(Locale.ROOT);
  }

  void table(Table table) {
    if (table.isSetSd()
        && (json.serves(table)
            || ForagerClasses.JSON_SERDE.equals(StorageClasses.of(table.getSd()).serde))) {
      String name = name(table.getDbName(), table.getTableName());
      servedTables.putIfAbsent(name, StorageClasses.of(table.getSd()));
      partition(name, table.getSd());
      ChosenFiles.beforeReading(table, json.conf());
    }
  }

  void partition(String table, StorageDescriptor storage) {
    if (!servedTables.containsKey(table)) {
      return;
    }
    ChosenFiles.beforeReading(storage, json.conf());
    StorageClasses classes = StorageClasses.of(storage);
    if (classes.areStockJson() || OpenXMark.isReplacement(storage)) {
      stored.putIfAbsent(storage, classes);
      OpenXMark.putOnIfDue(storage);
    }
    if (classes.areStockJson()) {
      StorageClasses.FORAGER_JSON.applyTo(storage);
    }
  }

  /**
   * Finds the copies that Hive has made since, and that the tasks which gather statistics will
   * store.
   */
  public void noteCopies(Set<ReadEntity> inputs, Set<WriteEntity> outputs, List<Task<?>> tasks) {
    Stream.<Entity>concat(inputs.stream(), outputs.stream())
        .filter(entity -> entity.getType() == Entity.Type.PARTITION)
        // A storage handler's partitions are not in the metastore.
        .filter(entity -> entity.getPartition().getTPartition() != null)
        .forEach(
            entity ->
                noteCopy(
                    entity.getTable().getTTable(), entity.getPartition().getTPartition().getSd()));
    SyntaxTrees.all(tasks).stream()
        .map(Task::getWork)
        .filter(StatsWork.class::isInstance)
        .map(work -> ((StatsWork) work).getBasicStatsWork())
        .filter(Objects::nonNull)
        .map(BasicStatsWork::getTableSpecs)
        .filter(Objects::nonNull)
        .forEach(this::noteCopies);
  }

  private void noteCopies(TableSpec analyzed) {
    Table table = analyzed.tableHandle.getTTable();
    noteCopy(table, table.getSd());
    if (analyzed.partitions != null) {
      analyzed.partitions.stream()
          .filter(partition -> partition.getTPartition() != null)
          .forEach(partition -> noteCopy(table, partition.getTPartition().getSd()));
    }
  }

  /** Refuses a write that could not finish. */
  public void checkWritable(Set<WriteEntity> outputs) throws HiveException {
    for (WriteEntity output : outputs) {
      Optional<StorageClasses> classes =
          storedClasses(output).filter(names -> !json.isPresent(names.serde));
      if (classes.isPresent()) {
        throw new HiveException(
            "Without "
                + classes.get().serde
                + ", Hive can only read "
                + output.getTable().getTableName()
                + ". To write it, first run ALTER TABLE ... SET FILEFORMAT FORAGER_JSON");
      }
    }
  }

  private void noteCopy(Table table, StorageDescriptor storage) {
    StorageClasses classes = servedTables.get(name(table.getDbName(), table.getTableName()));
    if (classes != null
        && storage != null
        && ForagerClasses.JSON_SERDE.equals(StorageClasses.of(storage).serde)) {
      stored.putIfAbsent(storage, classes);
    }
  }

  private Optional<StorageClasses> storedClasses(Entity entity) {
    return Optional.ofNullable(entity.getTable())
        .map(table -> servedTables.get(name(table.getDbName(), table.getTableName())));
  }

  public void undo() {
    stored.forEach((storage, classes) -> classes.applyTo(storage));
    stored.keySet().forEach(OpenXMark::takeOff);
  }
}
