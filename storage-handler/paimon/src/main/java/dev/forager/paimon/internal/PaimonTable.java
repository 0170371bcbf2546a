package dev.forager.paimon.internal;

import static java.util.stream.Collectors.toList;

import dev.forager.common.internal.InvalidTableException;
import dev.forager.lake.internal.Definition;
import dev.forager.lake.internal.Failures;
import dev.forager.lake.internal.handler.LakeTable;
import dev.forager.lake.internal.handler.Replacement;
import dev.forager.lake.internal.handler.StoredPartition;
import dev.forager.lake.internal.handler.TaskWriter;
import dev.forager.lake.internal.type.Match;
import dev.forager.lake.internal.type.StoredType;
import dev.forager.paimon.internal.format.ManifestFormats;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.paimon.CoreOptions;
import org.apache.paimon.options.Options;
import org.apache.paimon.schema.FileSystemSchemaManager;
import org.apache.paimon.schema.SchemaManager;
import org.apache.paimon.schema.TableSchema;
import org.apache.paimon.table.BucketMode;
import org.apache.paimon.table.CatalogEnvironment;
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
  private final TableSchema stored;
  private final FileStoreTable table;
  private final Match<DataType> match;

  private PaimonTable(
      Definition definition, Configuration conf, TableSchema stored, FileStoreTable table) {
    this.definition = definition;
    this.conf = conf;
    this.stored = stored;
    this.table = table;
    match = Match.of(definition.columns(), PaimonTypes.of(table.rowType()));
  }

  /** Opens the table as it is now, if all that it uses is understood. */
  public static PaimonTable open(Definition definition, Configuration conf) {
    TableFeatures features = new TableFeatures(definition, conf);
    TableFiles files = new TableFiles(TableFiles.path(definition.location()), conf);
    try {
      TableSchema latest =
          schemas(definition, files)
              .latest()
              .orElseThrow(
                  () ->
                      new InvalidTableException(
                          definition.location()
                              + " is no Paimon table: it has no schema/schema-<n> file"));
      features.check(latest);
      PaimonTable opened = open(definition, conf, files, latest);
      features.check(opened.table);
      return opened;
    } catch (InvalidTableException refusal) {
      throw refusal;
    } catch (RuntimeException e) {
      InvalidTableException refusal = features.refusal("cannot open it: " + Failures.describe(e));
      refusal.addSuppressed(e);
      throw refusal;
    }
  }

  /** Opens the table as a scan was planned. */
  static PaimonTable open(Definition definition, Configuration conf, long schemaId) {
    TableFiles files = new TableFiles(TableFiles.path(definition.location()), conf);
    return open(definition, conf, files, schemas(definition, files).schema(schemaId));
  }

  private static PaimonTable open(
      Definition definition, Configuration conf, TableFiles stored, TableSchema schema) {
    TableFiles files =
        ManifestFormats.earlierFormat(schema.options())
            .<TableFiles>map(
                format ->
                    new ConvertedManifests(TableFiles.path(definition.location()), conf, format))
            .orElse(stored);
    return new PaimonTable(
        definition,
        conf,
        schema,
        FileStoreTableFactory.create(
            files,
            TableFiles.path(definition.location()),
            schema,
            ReadOptions.overriding(schema),
            CatalogEnvironment.empty()));
  }

  private static SchemaManager schemas(Definition definition, TableFiles files) {
    return new FileSystemSchemaManager(files, TableFiles.path(definition.location()));
  }

  PaimonTable at(TimeTravel travel) {
    return new PaimonTable(definition, conf, stored, travel.apply(table));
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
    if (ManifestFormats.earlierFormat(stored.options()).isPresent()) {
      throw new InvalidTableException(
          "Cannot write to "
              + name
              + ": "
              + BundledPaimon.NAME
              + " writes no "
              + ManifestFormats.OPTION
              + " but avro. Copy the rows to a new table");
    }
    if (table.bucketMode() == BucketMode.KEY_DYNAMIC) {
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
    if (table.coreOptions().isChainTable()
        || stored.options().containsKey(CoreOptions.SCAN_PRIMARY_BRANCH.key())) {
      throw new InvalidTableException(
          "Cannot write to "
              + name
              + ": under chain-table.enabled or scan.primary-branch, its rows belong in other branches");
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
        ? new SpooledRows.Writer(written(), TableFiles.path(folder), converter)
        : new AppendedFiles.Writer(written(), TableFiles.path(folder), converter);
  }

  @Override
  public void commit(List<Path> folders, Replacement replacement) throws IOException {
    List<org.apache.paimon.fs.Path> staged =
        folders.stream().map(TableFiles::path).collect(toList());
    new PaimonCommit(written(), conf, replacement)
        .run(hasBuckets() ? new SpooledRows(staged) : new AppendedFiles(staged));
  }

  /** The main branch alone, with the options that only writers use. */
  private FileStoreTable written() {
    return FileStoreTableFactory.createWithoutFallbackBranch(
        table.fileIO(),
        table.location(),
        stored,
        Options.fromMap(ReadOptions.withoutNeedlessCompaction(stored)),
        CatalogEnvironment.empty());
  }

  /** A bucket takes one writer at a time, and Hive cannot be made to shuffle rows by bucket. */
  private boolean hasBuckets() {
    return table.bucketMode() != BucketMode.BUCKET_UNAWARE;
  }
}
