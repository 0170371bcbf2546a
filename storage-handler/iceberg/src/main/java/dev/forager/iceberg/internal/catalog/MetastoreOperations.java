package dev.forager.iceberg.internal.catalog;

import dev.forager.core.internal.InvalidTableException;
import dev.forager.core.internal.property.TableProperties;
import dev.forager.iceberg.internal.table.IcebergFiles;
import dev.forager.iceberg.internal.table.KnownFeatures;
import dev.forager.iceberg.internal.table.MetadataFile;
import dev.forager.lake.internal.FailureMessages;
import dev.forager.lake.internal.LakeDefinition;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.common.StatsSetupConst;
import org.apache.hadoop.hive.common.TableName;
import org.apache.hadoop.hive.metastore.IMetaStoreClient;
import org.apache.hadoop.hive.metastore.api.EnvironmentContext;
import org.apache.hadoop.hive.metastore.api.GetTableRequest;
import org.apache.hadoop.hive.metastore.api.InvalidOperationException;
import org.apache.hadoop.hive.metastore.api.Table;
import org.apache.hadoop.hive.ql.metadata.Hive;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.iceberg.BaseMetastoreTableOperations;
import org.apache.iceberg.TableMetadata;
import org.apache.iceberg.exceptions.CommitFailedException;
import org.apache.iceberg.exceptions.CommitStateUnknownException;
import org.apache.iceberg.io.FileIO;
import org.apache.thrift.TException;

/**
 * Commits to a table by having the metastore swap its pointer, if nobody else has since it was
 * read.
 */
public final class MetastoreOperations extends BaseMetastoreTableOperations {
  private static final String LOST_RACE = "The table has been modified";
  private static final int READ_RETRIES = 1;

  private final TableName name;
  private final IcebergFiles files;
  private final Configuration conf;
  private Table entry;

  public MetastoreOperations(LakeDefinition table, IcebergFiles files, Configuration conf) {
    name = TableName.fromString(table.name(), null, null);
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

  /** The table in the metastore, as it is now. */
  public Table fetch() {
    try {
      return metastore().getTable(new GetTableRequest(name.getDb(), name.getTable()));
    } catch (TException | HiveException e) {
      throw new IllegalStateException("Cannot find " + tableName(), e);
    }
  }

  private IMetaStoreClient metastore() throws TException, HiveException {
    return Hive.get(conf, getClass()).getMSC();
  }

  @Override
  protected void doRefresh() {
    entry = fetch();
    MetastoreEntry.checkOwned(new TableProperties(entry.getParameters()), "change " + tableName());
    refreshFromMetadataLocation(
        entry.getParameters().get(MetastoreEntry.POINTER),
        failure -> true,
        READ_RETRIES,
        this::readWritable);
  }

  private TableMetadata readWritable(String location) {
    TableMetadata metadata = MetadataFile.read(location, files);
    KnownFeatures.checkWritable(metadata);
    return metadata;
  }

  @Override
  protected void doCommit(TableMetadata base, TableMetadata metadata) {
    swap(entry.deepCopy(), metadata);
  }

  /**
   * Stores the entry, pointing at the new metadata. Its present pointer is the one to be replaced.
   */
  public void swap(Table changed, TableMetadata metadata) {
    current();
    EnvironmentContext context = new EnvironmentContext();
    expectPointer(changed, context);
    context.putToProperties(StatsSetupConst.DO_NOT_UPDATE_STATS, StatsSetupConst.TRUE);
    String location = writeNewMetadata(metadata, currentVersion() + 1);
    try {
      MetastoreEntry.pointAt(changed, location, metadata);
      // Of the client's many overloads, this one calls no meta hook.
      metastore()
          .alter_table(changed.getCatName(), name.getDb(), name.getTable(), changed, context);
    } catch (InvalidTableException | InvalidOperationException refused) {
      files.deleteFile(location);
      throw new InvalidTableException(FailureMessages.describe(refused));
    } catch (TException | HiveException | RuntimeException e) {
      recover(e, location);
    }
  }

  public static void expectPointer(Table table, EnvironmentContext context) {
    context.putToProperties("expected_parameter_key", MetastoreEntry.POINTER);
    context.putToProperties(
        "expected_parameter_value", table.getParameters().get(MetastoreEntry.POINTER));
  }

  /** A client that lost the answer asks again, and then loses the race to its own first try. */
  private void recover(Exception failure, String location) {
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
    if (!FailureMessages.describe(failure).contains(LOST_RACE)) {
      throw new CommitStateUnknownException(failure);
    }
    files.deleteFile(location);
    throw new CommitFailedException(
        "Another statement changed %s at the same time, so this one changed nothing: run it again",
        tableName());
  }
}
