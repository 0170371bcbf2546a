package dev.forager.dialect.internal.hive;

import dev.forager.dialect.internal.sql.ForagerClasses;
import dev.forager.dialect.internal.sql.VendorClasses;
import java.util.Optional;
import org.apache.hadoop.hive.metastore.api.Table;

/** The formats whose own catalogs and tools register tables in the metastore. */
@SuppressWarnings("ImmutableEnumChecker") // StorageClasses is.
public enum LakeFormat {
  HUDI(null, ForagerClasses.HUDI_SERDE, ForagerClasses.HUDI_INPUT, ForagerClasses.HUDI_OUTPUT),
  PAIMON(
      ForagerClasses.PAIMON_HANDLER,
      ForagerClasses.PAIMON_SERDE,
      ForagerClasses.PAIMON_INPUT,
      ForagerClasses.PAIMON_OUTPUT),
  ICEBERG(
      ForagerClasses.ICEBERG_HANDLER,
      ForagerClasses.ICEBERG_SERDE,
      ForagerClasses.ICEBERG_INPUT,
      ForagerClasses.ICEBERG_OUTPUT);

  static final String HANDLER_PROPERTY = "storage_handler";

  /** Forager's, and null where it needs none. */
  final String handler;

  final StorageClasses classes;

  LakeFormat(String handler, String serde, String input, String output) {
    this.handler = handler;
    classes = new StorageClasses(serde, input, output);
  }

  /** Empty for a table that names Forager's classes. */
  static Optional<LakeFormat> ofOthers(Table table) {
    if (!table.isSetSd()
        || !table.isSetParameters()
        || String.valueOf(table.getTableType()).endsWith("VIEW")) {
      return Optional.empty();
    }
    if (isIceberg(table)) {
      return Optional.of(ICEBERG).filter(format -> !format.handles(table));
    }
    if (VendorClasses.PAIMON_HANDLER.equals(handlerOf(table))) {
      return Optional.of(PAIMON);
    }
    return Optional.of(HUDI)
        .filter(format -> VendorClasses.isHudiInputFormat(table.getSd().getInputFormat()));
  }

  /** Whoever's it is. */
  public static boolean isIceberg(Table table) {
    return ICEBERG.handles(table)
        || "ICEBERG".equalsIgnoreCase(table.getParameters().get("table_type"));
  }

  /** Whether the table names Forager's handler of this format. */
  public boolean handles(Table table) {
    return handler != null && handler.equals(handlerOf(table));
  }

  static String handlerOf(Table table) {
    return table.getParameters().get(HANDLER_PROPERTY);
  }
}
