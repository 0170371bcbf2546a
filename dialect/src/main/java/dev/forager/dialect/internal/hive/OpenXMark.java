package dev.forager.dialect.internal.hive;

import dev.forager.core.internal.property.JsonProperties;
import dev.forager.dialect.internal.sql.ForagerClasses;
import java.util.Map;
import org.apache.hadoop.hive.metastore.api.SerDeInfo;
import org.apache.hadoop.hive.metastore.api.StorageDescriptor;

/** Tells the reader, through the compiler's copy, that a table or partition was meant for OpenX. */
final class OpenXMark {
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
        && storage.getSerdeInfo().isSetParameters()
        && StorageClasses.OPENX.equals(storage.getSerdeInfo().getParameters().get(REPLACED_SERDE));
  }

  static void putOnIfDue(StorageDescriptor storage) {
    if (StorageClasses.OPENX.equals(StorageClasses.of(storage).serde) || isReplacement(storage)) {
      storage.getSerdeInfo().putToParameters(JsonProperties.NAMES_OPENX.name(), "true");
    }
  }

  static void takeOff(StorageDescriptor storage) {
    SerDeInfo serde = storage.getSerdeInfo();
    if (serde.isSetParameters()) {
      serde.getParameters().remove(JsonProperties.NAMES_OPENX.name());
    }
  }
}
