package dev.forager.dialect.internal.hive;

import dev.forager.common.internal.hive.HiveVersion;
import dev.forager.core.internal.InvalidTableException;
import dev.forager.core.internal.files.FileSelection;
import dev.forager.core.internal.files.TableLocation;
import dev.forager.core.internal.property.TableProperties;
import dev.forager.dialect.internal.sql.ForagerClasses;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.metastore.api.StorageDescriptor;
import org.apache.hadoop.hive.metastore.api.Table;
import org.apache.hadoop.hive.ql.exec.Task;
import org.apache.hadoop.hive.ql.hooks.Entity;
import org.apache.hadoop.hive.ql.hooks.ReadEntity;
import org.apache.hadoop.hive.ql.hooks.WriteEntity;
import org.apache.hadoop.hive.ql.metadata.HiveException;

/**
 * Keeps Hive from taking a JSON table for all that is in its folder, where globs choose its files.
 * Each statement has its own copy of the settings.
 */
public final class ChosenFiles {
  private ChosenFiles() {}

  /** Stored row counts know nothing of the choice. */
  static void beforeReading(Table table, HiveConf statement) {
    if (!selectionOf(table).takesAll() || isGlob(table.getSd())) {
      statement.setBoolean("hive.compute.query.using.stats", false);
    }
  }

  /** Hive takes a glob for an empty folder, and so would hold any table in memory for a join. */
  static void beforeReading(StorageDescriptor storage, HiveConf statement) {
    if (isGlob(storage)) {
      statement.setBoolean("hive.auto.convert.join", false);
      // This version's fetch passes over what looks empty.
      if (HiveVersion.V3_1.isRunning()) {
        statement.set("hive.fetch.task.conversion", "none");
      }
    }
  }

  private static boolean isGlob(StorageDescriptor storage) {
    return storage.isSetLocation() && new TableLocation(storage.getLocation()).isGlob();
  }

  /** Hive 3.1 may decide on a fetch before it asks for the partitions. A fetch has no tasks. */
  public static void checkFetchable(Set<ReadEntity> inputs, List<Task<?>> tasks)
      throws HiveException {
    if (!HiveVersion.V3_1.isRunning() || !tasks.isEmpty()) {
      return;
    }
    for (ReadEntity input : inputs) {
      if (input.getType() == Entity.Type.PARTITION
          && isJson(input)
          && isGlob(input.getPartition().getTPartition().getSd())) {
        throw new HiveException(
            "Hive 3.1 reads the glob "
                + input.getPartition().getLocation()
                + " only in tasks: SET hive.fetch.task.conversion=none");
      }
    }
  }

  /** The SerDe refuses only once it is given a row, which an overwrite may never do. */
  public static void checkWritable(Set<WriteEntity> outputs, HiveConf conf) throws HiveException {
    for (WriteEntity output : outputs) {
      if (insertsJson(output)) {
        String location =
            String.valueOf(
                output.getType() == Entity.Type.PARTITION
                    ? output.getPartition().getLocation()
                    : output.getTable().getSd().getLocation());
        Optional<String> refusal =
            selectionOf(output.getTable().getTTable()).refusalToWrite(location);
        if (refusal.isPresent()) {
          GlobFolders.remove(location, conf);
          throw new HiveException(refusal.get());
        }
      }
    }
  }

  private static boolean insertsJson(WriteEntity output) {
    return (output.getWriteType() == WriteEntity.WriteType.INSERT
            || output.getWriteType() == WriteEntity.WriteType.INSERT_OVERWRITE)
        && isJson(output);
  }

  private static boolean isJson(Entity entity) {
    return entity.getTable() != null
        && ForagerClasses.JSON_SERDE.equals(entity.getTable().getSerializationLib());
  }

  /** The SerDe reports a malformed glob. */
  private static FileSelection selectionOf(Table table) {
    try {
      return new FileSelection(
          new TableProperties(orNone(table.getSd().getSerdeInfo().getParameters()))
              .with(orNone(table.getParameters())));
    } catch (InvalidTableException e) {
      return new FileSelection(TableProperties.NONE);
    }
  }

  private static Map<String, String> orNone(Map<String, String> properties) {
    return properties == null ? Collections.emptyMap() : properties;
  }
}
