package dev.forager.iceberg.internal.catalog;

import dev.forager.core.internal.property.TableProperties;
import dev.forager.iceberg.internal.table.IcebergFiles;
import dev.forager.iceberg.internal.table.KnownFeatures;
import dev.forager.iceberg.internal.table.MetadataFile;
import dev.forager.lake.internal.LakeDefinition;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.common.TableName;
import org.apache.hadoop.hive.metastore.api.Table;
import org.apache.iceberg.BaseMetastoreTableOperations;
import org.apache.iceberg.TableMetadata;
import org.apache.iceberg.exceptions.CleanableFailure;
import org.apache.iceberg.exceptions.CommitStateUnknownException;
import org.apache.iceberg.io.FileIO;

/** Loads and commits the metadata of a table whose catalog is the metastore. */
public final class MetastoreOperations extends BaseMetastoreTableOperations {

  private static final String LOCK_ENABLED = "engine.hive.lock-enabled";
  private static final int READ_RETRIES = 1;

  /** Iceberg deletes a commit's manifests only after a failure of this kind. */
  private static final class NotLocked extends UncheckedIOException implements CleanableFailure {
    private static final long serialVersionUID = 1L;

    NotLocked(IOException cause) {
      super(cause.getMessage(), cause);
    }
  }

  private final TableName name;
  private final IcebergFiles files;
  private final Configuration conf;
  private Table entry;

  public MetastoreOperations(LakeDefinition table, IcebergFiles files, Configuration conf) {
    name = table.qualifiedName();
    this.files = files;
    this.conf = conf;
  }

  @Override
  protected String tableName() {
    return name.getNotEmptyDbTable();
  }

  @Override
  public FileIO io() {
    return files;
  }

  private static String pointer(Table table) {
    return table.getParameters().get(MetastoreEntry.POINTER);
  }

  @Override
  protected void doRefresh() {
    entry = MetastoreEntry.fetch(name, conf);
    MetastoreEntry.checkCatalogued(
        new TableProperties(entry.getParameters()), conf, "change " + tableName());
    refreshFromMetadataLocation(pointer(entry), failure -> true, READ_RETRIES, this::readWritable);
  }

  private TableMetadata readWritable(String location) {
    TableMetadata metadata = MetadataFile.read(location, files);
    KnownFeatures.checkWritable(metadata);
    return metadata;
  }

  @Override
  protected void doCommit(TableMetadata base, TableMetadata metadata) {
    swap(entry, metadata, stored -> {});
  }

  /** Replaces the pointer that was read, and makes other changes to the entry in the same step. */
  public void swap(Table read, TableMetadata metadata, Consumer<Table> changes) {
    TableMetadata base = current();
    String location = writeNewMetadata(metadata, currentVersion() + 1);
    Consumer<Table> pointing =
        stored -> {
          MirroredState.update(stored, base, metadata);
          stored.putToParameters(MetastoreEntry.PREVIOUS_POINTER, pointer(read));
          stored.putToParameters(MetastoreEntry.POINTER, location);
        };
    try {
      new PointerSwap(name, pointer(read), changes.andThen(pointing), conf)
          .run(othersMayLock(base));
    } catch (PointerSwap.UnclearOutcome e) {
      recover(e, location);
    } catch (IOException e) {
      files.deleteFile(location);
      throw new NotLocked(e);
    } catch (RuntimeException e) {
      files.deleteFile(location);
      throw e;
    }
  }

  /** Iceberg's catalog reads the flag in the metadata, and Trino in the entry. */
  private boolean othersMayLock(TableMetadata base) {
    String byDefault = conf.get("iceberg." + LOCK_ENABLED, "true");
    return Stream.of(base.properties(), entry.getParameters())
        .anyMatch(
            properties ->
                !properties.getOrDefault(LOCK_ENABLED, byDefault).equalsIgnoreCase("false"));
  }

  private void recover(PointerSwap.UnclearOutcome failure, String location) {
    boolean landed;
    try {
      TableMetadata now = refresh();
      landed =
          Stream.concat(
                  Stream.of(now.metadataFileLocation()),
                  now.previousFiles().stream().map(TableMetadata.MetadataLogEntry::file))
              .anyMatch(location::equals);
    } catch (RuntimeException e) {
      failure.addSuppressed(e);
      throw new CommitStateUnknownException(failure);
    }
    if (landed) {
      return;
    }
    if (!failure.isLostRace()) {
      throw new CommitStateUnknownException(failure.getCause());
    }
    files.deleteFile(location);
    throw PointerSwap.lostRace(name);
  }
}
