package dev.forager.paimon.internal;

import static java.util.stream.Collectors.toList;

import dev.forager.common.internal.InvalidTableException;
import dev.forager.lake.internal.Definition;
import dev.forager.lake.internal.handler.LakeTable;
import dev.forager.lake.internal.handler.Replacement;
import dev.forager.lake.internal.handler.StoredPartition;
import dev.forager.lake.internal.handler.TaskWriter;
import dev.forager.lake.internal.type.Match;
import dev.forager.lake.internal.type.StoredType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.paimon.schema.SchemaManager;
import org.apache.paimon.schema.TableSchema;
import org.apache.paimon.table.BucketMode;
import org.apache.paimon.table.FileStoreTable;
import org.apache.paimon.table.FileStoreTableFactory;
import org.apache.paimon.types.DataType;
import org.apache.paimon.utils.InternalRowPartitionComputer;

/**
 * The Paimon table at a definition's location. No property of the definition reaches Paimon but a
 * {@link TimeTravel}.
 */
public final class PaimonTable implements LakeTable {
  private final Definition definition;
  private final Configuration conf;
  private final FileStoreTable table;
  private final Match<DataType> match;

  private PaimonTable(Definition definition, Configuration conf, FileStoreTable table) {
    this.definition = definition;
    this.conf = conf;
    this.table = table;
    match = Match.of(definition.columns(), PaimonTypes.of(table.rowType()));
  }

  public static PaimonTable open(Definition definition, Configuration conf) throws IOException {
    return open(
        definition,
        conf,
        schemas ->
            schemas
                .latest()
                .orElseThrow(
                    () ->
                        new InvalidTableException(
                            definition.location()
                                + " is no Paimon table: it has no schema/schema-<n> file")));
  }

  static PaimonTable open(Definition definition, Configuration conf, long schemaId)
      throws IOException {
    return open(definition, conf, schemas -> schemas.schema(schemaId));
  }

  private static PaimonTable open(
      Definition definition, Configuration conf, Function<SchemaManager, TableSchema> schema)
      throws IOException {
    org.apache.paimon.fs.Path folder = TableFiles.path(definition.location());
    TableFiles files = new TableFiles(folder, conf);
    TableSchema chosen = schema.apply(new SchemaManager(files, folder));
    return new PaimonTable(definition, conf, FileStoreTableFactory.create(files, folder, chosen));
  }

  PaimonTable at(TimeTravel travel) {
    return new PaimonTable(definition, conf, travel.apply(table));
  }

  FileStoreTable table() {
    return table;
  }

  Match<DataType> readable() {
    return match.checkReadable("the Paimon table " + definition.name(), type -> false);
  }

  @Override
  public StoredType<DataType> columns() {
    return match.stored();
  }

  @Override
  public void checkWritable(boolean overwrites) {
    String name = "the Paimon table " + definition.name();
    if (!TimeTravel.parse(definition.properties(), conf).isEmpty()) {
      throw new InvalidTableException(
          "Cannot write to " + name + ": a scan.* property pins it to an earlier state");
    }
    if (table.bucketMode() == BucketMode.CROSS_PARTITION) {
      throw new InvalidTableException(
          "Cannot write to "
              + name
              + ": its primary key lacks a partition column, and cross-partition upserts are not supported");
    }
    if (table.bucketMode() == BucketMode.POSTPONE_MODE) {
      throw new InvalidTableException(
          "Cannot write to "
              + name
              + ": with postponed buckets, rows stay unseen until another engine compacts them");
    }
    if (table.coreOptions().writeOnly()
        && !table.primaryKeys().isEmpty()
        && table.coreOptions().batchScanSkipLevel0()) {
      throw new InvalidTableException(
          "Cannot write to "
              + name
              + ": it is write-only, so rows stay unseen until another engine compacts them");
    }
    match.checkWritable(name, overwrites || !table.primaryKeys().isEmpty());
  }

  @Override
  public List<String> partitionKeys() {
    return table.partitionKeys();
  }

  @Override
  public List<StoredPartition> partitions() {
    FileStoreTable read = new TimeTravel(definition, conf).apply(table);
    InternalRowPartitionComputer names =
        new InternalRowPartitionComputer(
            read.coreOptions().partitionDefaultName(),
            read.schema().logicalPartitionType(),
            read.partitionKeys().toArray(new String[0]),
            false);
    return read.newReadBuilder().newScan().listPartitionEntries().stream()
        .map(
            entry ->
                new StoredPartition(
                    new ArrayList<>(names.generatePartValues(entry.partition()).values()),
                    entry.recordCount(),
                    entry.fileSizeInBytes()))
        .collect(toList());
  }

  @Override
  public TaskWriter newWriter(Path folder) throws IOException {
    PaimonRowConverter converter = new PaimonRowConverter(match, table.schema());
    return hasBuckets()
        ? new SpooledRows.Writer(table, TableFiles.path(folder), converter)
        : new AppendedFiles.Writer(table, TableFiles.path(folder), converter);
  }

  @Override
  public void commit(List<Path> folders, Replacement replacement) throws IOException {
    List<org.apache.paimon.fs.Path> staged =
        folders.stream().map(TableFiles::path).collect(toList());
    new PaimonCommit(table, conf, replacement)
        .run(hasBuckets() ? new SpooledRows(staged) : new AppendedFiles(staged));
  }

  /** A bucket takes one writer at a time, and Hive cannot be made to shuffle rows by bucket. */
  private boolean hasBuckets() {
    return table.bucketMode() != BucketMode.BUCKET_UNAWARE;
  }
}
