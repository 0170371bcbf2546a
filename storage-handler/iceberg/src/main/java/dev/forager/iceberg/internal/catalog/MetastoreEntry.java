package dev.forager.iceberg.internal.catalog;

import dev.forager.common.internal.hive.StoredEntries;
import dev.forager.core.internal.InvalidTableException;
import dev.forager.core.internal.property.LakeProperties;
import dev.forager.core.internal.property.TableProperties;
import dev.forager.iceberg.internal.table.IcebergFiles;
import dev.forager.iceberg.internal.table.MetadataFile;
import dev.forager.lake.internal.handler.NewTables;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.common.TableName;
import org.apache.hadoop.hive.metastore.api.Table;
import org.apache.iceberg.TableMetadata;
import org.apache.thrift.TException;

/** What the metastore's table properties say of an Iceberg table. */
public final class MetastoreEntry {
  public static final String POINTER = "metadata_location";
  public static final String PREVIOUS_POINTER = "previous_metadata_location";
  public static final String TABLE_TYPE = "table_type";
  public static final String OWNED = LakeProperties.ICEBERG_OWNED.name();

  /** Stands for Hive's property, under which the metastore would delete the whole folder. */
  static final String PURGE = LakeProperties.ICEBERG_PURGE.name();

  static final String HIVE_PURGE = NewTables.HIVE_PURGE;
  public static final String HANDLER = "storage_handler";

  /** By name, since the handler's package depends on this one. */
  private static final String FORAGERS_HANDLER = "dev.forager.iceberg.IcebergStorageHandler";

  /** How Hive's own handler marks a table of another catalog. */
  private static final String CATALOG = "iceberg.catalog";

  /** Never changed by a statement. */
  static final List<String> FIXED =
      Arrays.asList(
          POINTER,
          PREVIOUS_POINTER,
          TABLE_TYPE,
          OWNED,
          LakeProperties.SERVED.name(),
          HANDLER,
          "EXTERNAL",
          "TRANSLATED_TO_EXTERNAL",
          "transactional");

  private MetastoreEntry() {}

  /** The table in the metastore, as it is stored now. */
  static Table fetch(TableName name, Configuration conf) {
    try {
      return StoredEntries.fetch(StoredEntries.client(conf), name.getDb(), name.getTable());
    } catch (TException e) {
      throw new IllegalStateException("Cannot find " + name.getNotEmptyDbTable(), e);
    }
  }

  public static boolean isFixed(String property) {
    return FIXED.stream().anyMatch(property::equalsIgnoreCase);
  }

  public static TableMetadata metadata(TableProperties table, IcebergFiles files)
      throws IOException {
    return MetadataFile.read(metadataFile(table, files), files);
  }

  public static String metadataFile(TableProperties table, IcebergFiles files) throws IOException {
    Optional<String> pointer = pointer(table, files.conf());
    return pointer.isPresent()
        ? pointer.get()
        : HadoopCatalogFolder.latest(files)
            .orElseThrow(
                () ->
                    new InvalidTableException(
                        "Only the table's own catalog knows its present state: the metastore has no "
                            + POINTER
                            + " that it keeps up, and "
                            + files.location()
                            + " has no metadata/v<n>.metadata.json"));
  }

  /** Empty for a table whose folder says what its present state is. */
  public static Optional<String> pointer(TableProperties table, Configuration conf) {
    return table.text(POINTER).filter(pointer -> !namesAnotherCatalog(table, conf));
  }

  private static boolean namesAnotherCatalog(TableProperties table, Configuration conf) {
    return isOthers(table)
        && table
            .text(CATALOG)
            .filter(
                name ->
                    name.equals("location_based_table")
                        || !conf.get(CATALOG + "." + name + ".type", "hive")
                            .equalsIgnoreCase("hive")
                        || !conf.get(CATALOG + "." + name + ".catalog-impl", ".HiveCatalog")
                            .endsWith(".HiveCatalog"))
            .isPresent();
  }

  /** Whether Forager created the table. */
  public static boolean isOwned(Table table) {
    return table.getParameters().containsKey(OWNED);
  }

  /** Takes the entry as it is stored, or as the dialect shows it. */
  private static boolean isOthers(TableProperties table) {
    return !table.text(OWNED).isPresent()
        && (LakeProperties.SERVED.get(table)
            || !table.text(HANDLER).equals(Optional.of(FORAGERS_HANDLER)));
  }

  /** Whether this metastore is the table's catalog, whoever created it. */
  public static boolean isCatalogued(TableProperties table, Configuration conf) {
    return pointer(table, conf).isPresent() && (table.text(OWNED).isPresent() || isOthers(table));
  }

  public static void checkCatalogued(TableProperties table, Configuration conf, String action) {
    if (!isCatalogued(table, conf)) {
      throw new InvalidTableException(
          "Cannot "
              + action
              + ": the table only points at the metadata of another catalog, which alone may change it");
    }
  }

  /** Another engine's table keeps Hive's property, and the metastore then obeys it. */
  public static void translatePurge(Table table) {
    if (!isOwned(table) && LakeProperties.SERVED.get(new TableProperties(table.getParameters()))) {
      return;
    }
    NewTables.renamePurge(table, LakeProperties.ICEBERG_PURGE);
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
