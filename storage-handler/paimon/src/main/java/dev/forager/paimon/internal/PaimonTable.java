package dev.forager.paimon.internal;

import static java.util.stream.Collectors.toList;

import dev.forager.core.internal.InvalidTableException;
import dev.forager.lake.internal.FailureMessages;
import dev.forager.lake.internal.LakeDefinition;
import dev.forager.lake.internal.handler.LakeHistory;
import dev.forager.lake.internal.handler.LakeTable;
import dev.forager.lake.internal.handler.ReplacedRows;
import dev.forager.lake.internal.handler.RowChange;
import dev.forager.lake.internal.handler.StoredPartition;
import dev.forager.lake.internal.handler.TaskWriter;
import dev.forager.lake.internal.type.ColumnMatch;
import dev.forager.lake.internal.type.StoredType;
import dev.forager.paimon.internal.format.ManifestFormats;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.plan.ExprNodeDesc;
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
import org.apache.paimon.types.RowKind;
import org.apache.paimon.utils.InternalRowPartitionComputer;

/**
 * The Paimon table at a definition's location. No property of the definition reaches Paimon but a
 * {@link TimeTravel}.
 */
public final class PaimonTable implements LakeTable {
  private final LakeDefinition definition;
  private final Configuration conf;
  private final TableSchema stored;
  private final FileStoreTable table;
  private final ColumnMatch<DataType> match;

  private PaimonTable(
      LakeDefinition definition, Configuration conf, TableSchema stored, FileStoreTable table) {
    this.definition = definition;
    this.conf = conf;
    this.stored = stored;
    this.table = table;
    match = ColumnMatch.of(definition.columns(), PaimonTypes.of(table.rowType()));
  }

  /** Opens the table as it is now, if all that it uses is understood. */
  public static PaimonTable open(LakeDefinition definition, Configuration conf) {
    if (definition.draft().isPresent()) {
      return ofDraft(definition, conf, TableSchema.fromJson(definition.draft().get()));
    }
    if (definition.isServed()) {
      new CatalogEntry(definition, conf).check();
    }
    TableFeatures features = new TableFeatures(definition, conf);
    PaimonFiles files = new PaimonFiles(PaimonFiles.path(definition.location()), conf);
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
      InvalidTableException refusal =
          features.refusal("cannot open it: " + FailureMessages.describe(e));
      refusal.addSuppressed(e);
      throw refusal;
    }
  }

  /** A table that has no file yet. */
  static PaimonTable ofDraft(LakeDefinition definition, Configuration conf, TableSchema schema) {
    return open(
        definition, conf, new PaimonFiles(PaimonFiles.path(definition.location()), conf), schema);
  }

  /** Opens the table as a scan was planned. */
  static PaimonTable open(LakeDefinition definition, Configuration conf, long schemaId) {
    PaimonFiles files = new PaimonFiles(PaimonFiles.path(definition.location()), conf);
    return open(definition, conf, files, schemas(definition, files).schema(schemaId));
  }

  private static PaimonTable open(
      LakeDefinition definition, Configuration conf, PaimonFiles stored, TableSchema schema) {
    PaimonFiles files =
        ManifestFormats.earlierFormat(schema.options())
            .<PaimonFiles>map(
                format ->
                    new ConvertedManifests(PaimonFiles.path(definition.location()), conf, format))
            .orElse(stored);
    return new PaimonTable(
        definition,
        conf,
        schema,
        FileStoreTableFactory.create(
            files,
            PaimonFiles.path(definition.location()),
            schema,
            PaimonReadOptions.overriding(schema),
            CatalogEnvironment.empty()));
  }

  private static SchemaManager schemas(LakeDefinition definition, PaimonFiles files) {
    return new FileSystemSchemaManager(files, PaimonFiles.path(definition.location()));
  }

  PaimonTable asItsStatementSeesIt() {
    return new PaimonTable(
        definition,
        conf,
        stored,
        StatementSnapshots.open(table.fileIO(), table.location(), stored, conf));
  }

  PaimonTable at(TimeTravel travel) {
    return new PaimonTable(definition, conf, stored, travel.apply(table));
  }

  FileStoreTable table() {
    return table;
  }

  ColumnMatch<DataType> readable() {
    return match.checkReadable("the Paimon table " + definition.name(), type -> false);
  }

  @Override
  public StoredType<DataType> columns() {
    return match.stored();
  }

  @Override
  public void checkWritable(boolean overwrites) {
    writeRules().checkWritable();
    match.checkWritable(
        "the Paimon table " + definition.name(), overwrites || !table.primaryKeys().isEmpty());
  }

  @Override
  public void checkChangeable(RowChange change) {
    writeRules().checkChangeable(change);
    checkWritable(true);
  }

  private WriteRules writeRules() {
    return new WriteRules(definition, conf, stored, table);
  }

  @Override
  public List<String> primaryKey() {
    return table.primaryKeys();
  }

  @Override
  public Map<String, String> options() {
    Map<String, String> options = new HashMap<>(stored.options());
    options
        .keySet()
        .removeIf(
            name ->
                !KnownOptions.isPaimons(name)
                    || name.matches("path|branch|metastore\\..*|data-file\\.external.*"));
    if (!primaryKey().isEmpty()) {
      options.put(
          CoreOptions.PRIMARY_KEY.key(), String.join(",", primaryKey()).toLowerCase(Locale.ROOT));
    }
    return options;
  }

  @Override
  public long version() {
    return Optional.ofNullable(table.snapshotManager().latestSnapshotId()).orElse(0L);
  }

  @Override
  public LakeHistory history() {
    return new PaimonSnapshots(definition.name(), written());
  }

  @Override
  public List<String> partitionKeys() {
    return table.partitionKeys();
  }

  @Override
  public String nullPartitionName() {
    return table.coreOptions().partitionDefaultName();
  }

  @Override
  public List<StoredPartition> partitions() {
    FileStoreTable read = new TimeTravel(definition, conf).apply(table);
    InternalRowPartitionComputer names =
        new InternalRowPartitionComputer(
            nullPartitionName(),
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
  public Optional<Function<List<ExprNodeDesc>, ExprNodeDesc>> shuffleKey() {
    return hasBuckets() ? BucketKey.of(stored, match) : Optional.empty();
  }

  @Override
  public TaskWriter newWriter(Path folder, boolean overwrites) throws IOException {
    return hasBuckets()
        ? new BucketWriter(
            written(), PaimonFiles.path(folder), converter(), RowKind.INSERT, overwrites, conf)
        : new AppendedFiles.Writer(written(), PaimonFiles.path(folder), converter());
  }

  @Override
  public TaskWriter newDeleter(Path folder) throws IOException {
    return primaryKey().isEmpty()
        ? new DeletedPartitions.Writer(written(), PaimonFiles.path(folder), converter())
        : new BucketWriter(
            written(), PaimonFiles.path(folder), converter(), RowKind.DELETE, false, conf);
  }

  private PaimonRowConverter converter() {
    return new PaimonRowConverter(match, table.schema());
  }

  @Override
  public void commit(List<Path> folders, ReplacedRows replacement) throws IOException {
    List<org.apache.paimon.fs.Path> staged = paths(folders);
    List<org.apache.paimon.fs.Path> deletions = paths(replacement.deletions());
    PaimonCommit commit = new PaimonCommit(definition, written(), conf, replacement);
    if (!deletions.isEmpty() && primaryKey().isEmpty()) {
      commit.run(new DeletedPartitions(definition.name(), deletions));
    } else {
      commit.run(hasBuckets() ? new FiledRows(deletions, staged) : new AppendedFiles(staged));
    }
  }

  private static List<org.apache.paimon.fs.Path> paths(List<Path> folders) {
    return folders.stream().map(PaimonFiles::path).collect(toList());
  }

  @Override
  public void truncate(Map<String, String> values) throws IOException {
    writeRules().checkWritable();
    Map<String, String> byStoredName = new HashMap<>();
    partitionKeys()
        .forEach(
            key ->
                byStoredName.compute(
                    key, (name, none) -> values.get(key.toLowerCase(Locale.ROOT))));
    new PaimonCommit(definition, written(), conf, ReplacedRows.allWith(byStoredName))
        .run(new AppendedFiles(Collections.emptyList()));
  }

  /** The main branch alone, with the options that only writers use. */
  private FileStoreTable written() {
    return FileStoreTableFactory.createWithoutFallbackBranch(
        table.fileIO(),
        table.location(),
        stored,
        Options.fromMap(PaimonReadOptions.withoutNeedlessCompaction(stored)),
        CatalogEnvironment.empty());
  }

  private boolean hasBuckets() {
    return table.bucketMode() != BucketMode.BUCKET_UNAWARE;
  }
}
