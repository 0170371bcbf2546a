package dev.forager.iceberg.internal.catalog;

import dev.forager.iceberg.internal.table.IcebergFiles;
import org.apache.hadoop.hive.metastore.api.Table;
import org.apache.iceberg.BaseMetastoreTableOperations;
import org.apache.iceberg.TableMetadata;
import org.apache.iceberg.io.FileIO;

/**
 * Commits to a table that is not in the metastore yet, by changing the entry that is about to be
 * stored.
 */
public final class UnstoredOperations extends BaseMetastoreTableOperations {
  private final Table entry;
  private final IcebergFiles files;

  public UnstoredOperations(Table entry, IcebergFiles files) {
    this.entry = entry;
    this.files = files;
  }

  @Override
  protected String tableName() {
    return entry.getDbName() + "." + entry.getTableName();
  }

  @Override
  public FileIO io() {
    return files;
  }

  @Override
  protected void doRefresh() {
    refreshFromMetadataLocation(entry.getParameters().get(MetastoreEntry.POINTER));
  }

  @Override
  protected void doCommit(TableMetadata base, TableMetadata metadata) {
    entry.putToParameters(MetastoreEntry.POINTER, writeNewMetadata(metadata, currentVersion() + 1));
  }
}
