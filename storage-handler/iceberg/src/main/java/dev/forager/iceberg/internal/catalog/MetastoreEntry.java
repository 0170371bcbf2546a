package dev.forager.iceberg.internal.catalog;

import dev.forager.core.internal.InvalidTableException;
import dev.forager.core.internal.property.LakeProperties;
import dev.forager.core.internal.property.TableProperties;
import dev.forager.iceberg.internal.table.IcebergFiles;
import dev.forager.iceberg.internal.table.MetadataFile;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.hive.metastore.api.Table;
import org.apache.iceberg.TableMetadata;

/** What the metastore's table properties say of an Iceberg table. */
public final class MetastoreEntry {
  public static final String POINTER = "metadata_location";
  public static final String PREVIOUS_POINTER = "previous_metadata_location";
  public static final String TABLE_TYPE = "table_type";

  public static final String OWNED = LakeProperties.ICEBERG_OWNED.name();

  /** Stands for Hive's property, under which the metastore would delete the whole folder. */
  static final String PURGE = LakeProperties.ICEBERG_PURGE.name();

  public static final String HIVE_PURGE = "external.table.purge";
  public static final String HANDLER = "storage_handler";

  /** Never changed by a statement. */
  public static final List<String> FIXED =
      Arrays.asList(
          POINTER,
          PREVIOUS_POINTER,
          TABLE_TYPE,
          OWNED,
          HANDLER,
          "EXTERNAL",
          "TRANSLATED_TO_EXTERNAL",
          "transactional");

  private MetastoreEntry() {}

  public static TableMetadata metadata(TableProperties table, IcebergFiles files) {
    return MetadataFile.read(
        table
            .text(POINTER)
            .orElseThrow(() -> new InvalidTableException("The table has no " + POINTER)),
        files);
  }

  public static boolean isOwned(Table table) {
    return table.getParameters().containsKey(OWNED);
  }

  public static void checkOwned(TableProperties table, String action) {
    if (!table.text(OWNED).isPresent()) {
      throw new InvalidTableException(
          "Cannot "
              + action
              + ": the table only points at the metadata of another catalog, which alone may change it");
    }
  }

  /** Makes the entry point at the metadata, and show its columns. */
  static void pointAt(Table table, String location, TableMetadata metadata) {
    table.getSd().setCols(HiveColumns.of(metadata.schema()));
    String previous = table.getParameters().put(POINTER, location);
    if (previous != null) {
      table.putToParameters(PREVIOUS_POINTER, previous);
    }
  }

  public static void translatePurge(Table table) {
    if (table.getParameters().containsKey(HIVE_PURGE)) {
      table.putToParameters(
          PURGE,
          new TableProperties(table.getParameters()).choice(HIVE_PURGE, "true", "false").get());
      table.getParameters().remove(HIVE_PURGE);
    }
    if (purges(table) && !isOwned(table)) {
      throw new InvalidTableException(
          "A table that points at another catalog's metadata must be EXTERNAL, without "
              + HIVE_PURGE
              + "=true: its files are not Hive's to delete");
    }
  }

  public static boolean purges(Table table) {
    return LakeProperties.ICEBERG_PURGE.get(new TableProperties(table.getParameters()));
  }
}
