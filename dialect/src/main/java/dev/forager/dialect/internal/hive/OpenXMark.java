package dev.forager.dialect.internal.hive;

import dev.forager.core.internal.property.JsonProperties;
import dev.forager.dialect.internal.sql.ForagerClasses;
import java.util.Map;
import java.util.Set;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.metastore.api.StorageDescriptor;
import org.apache.hadoop.hive.ql.hooks.Entity;
import org.apache.hadoop.hive.ql.hooks.ReadEntity;

/** Tells the reader, through the compiler's copy, that a table or partition was meant for OpenX. */
public final class OpenXMark {
  /** Stored where a CREATE named a SerDe that was absent, and got Forager's instead. */
  private static final String REPLACED_SERDE = "replaced.serialization.lib";

  private OpenXMark() {}

  /** The syntax is stored too, for the engines that have no dialect. */
  static void noteReplacement(Map<String, String> serdeProperties) {
    serdeProperties.put(REPLACED_SERDE, StorageClasses.OPENX);
    serdeProperties.putIfAbsent(JsonProperties.SYNTAX.name(), "lenient");
  }

  static boolean isReplacement(StorageDescriptor storage) {
    return ForagerClasses.JSON_SERDE.equals(StorageClasses.of(storage).serde)
        && StorageClasses.OPENX.equals(parameter(storage, REPLACED_SERDE));
  }

  static void putOnIfDue(StorageDescriptor storage) {
    if (StorageClasses.OPENX.equals(StorageClasses.of(storage).serde) || isReplacement(storage)) {
      storage.getSerdeInfo().putToParameters(JsonProperties.NAMES_OPENX.name(), "true");
    }
  }

  /**
   * Under schema evolution a fetch opens only the table's SerDe, and would miss the mark of a
   * partition. Tables of other formats may need that setting, so it stays where any is read.
   */
  public static void showToFetches(Set<ReadEntity> inputs, HiveConf statement) {
    boolean isOnPartitionAlone =
        inputs.stream()
            .filter(input -> input.getType() == Entity.Type.PARTITION)
            .filter(input -> input.getPartition().getTPartition() != null)
            .anyMatch(
                input ->
                    isOn(input.getPartition().getTPartition().getSd())
                        && !isOn(input.getTable().getSd()));
    if (isOnPartitionAlone
        && inputs.stream()
            .map(Entity::getTable)
            .filter(table -> table != null && !table.isView())
            .allMatch(table -> ForagerClasses.JSON_SERDE.equals(table.getSerializationLib()))) {
      statement.setBoolean("hive.exec.schema.evolution", false);
    }
  }

  private static boolean isOn(StorageDescriptor storage) {
    return parameter(storage, JsonProperties.NAMES_OPENX.name()) != null;
  }

  private static String parameter(StorageDescriptor storage, String name) {
    return storage.isSetSerdeInfo() && storage.getSerdeInfo().isSetParameters()
        ? storage.getSerdeInfo().getParameters().get(name)
        : null;
  }

  static void takeOff(StorageDescriptor storage) {
    if (isOn(storage)) {
      storage.getSerdeInfo().getParameters().remove(JsonProperties.NAMES_OPENX.name());
    }
  }
}
