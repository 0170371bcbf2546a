package dev.forager.iceberg.internal;

import static java.util.stream.Collectors.toList;

import dev.forager.common.internal.scan.StatementState;
import dev.forager.core.internal.InvalidTableException;
import dev.forager.iceberg.internal.catalog.MetastoreEntry;
import dev.forager.iceberg.internal.catalog.MetastoreOperations;
import dev.forager.iceberg.internal.catalog.PartitionSpecs;
import dev.forager.iceberg.internal.catalog.SharedProperties;
import dev.forager.iceberg.internal.read.IcebergSplit;
import dev.forager.iceberg.internal.read.ScanPlanner;
import dev.forager.iceberg.internal.table.IcebergFiles;
import dev.forager.iceberg.internal.table.IcebergTypes;
import dev.forager.iceberg.internal.table.KnownFeatures;
import dev.forager.iceberg.internal.table.MetadataFile;
import dev.forager.iceberg.internal.write.IcebergCommit;
import dev.forager.iceberg.internal.write.IcebergRowConverter;
import dev.forager.iceberg.internal.write.StagedDeletions;
import dev.forager.iceberg.internal.write.StagedFiles;
import dev.forager.lake.internal.LakeDefinition;
import dev.forager.lake.internal.handler.LakeTable;
import dev.forager.lake.internal.handler.PartitionTerm;
import dev.forager.lake.internal.handler.ReplacedRows;
import dev.forager.lake.internal.handler.RowChange;
import dev.forager.lake.internal.handler.StoredPartition;
import dev.forager.lake.internal.handler.TaskWriter;
import dev.forager.lake.internal.read.LakeScan;
import dev.forager.lake.internal.type.ColumnMatch;
import dev.forager.lake.internal.type.StoredType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.iceberg.BaseTable;
import org.apache.iceberg.FileScanTask;
import org.apache.iceberg.PartitionField;
import org.apache.iceberg.Snapshot;
import org.apache.iceberg.SnapshotSummary;
import org.apache.iceberg.StaticTableOperations;
import org.apache.iceberg.Table;
import org.apache.iceberg.TableMetadata;
import org.apache.iceberg.TableMetadataParser;
import org.apache.iceberg.TableOperations;
import org.apache.iceberg.io.CloseableIterable;
import org.apache.iceberg.transforms.Transforms;
import org.apache.iceberg.types.Types.NestedField;
import org.apache.iceberg.util.PartitionUtil;
import org.apache.iceberg.util.PropertyUtil;

/**
 * An Iceberg table as of the pointer in its definition, so that all parts of a statement see one
 * state.
 */
public final class IcebergTable implements LakeTable {
  private static final String NULL_PARTITION = "__HIVE_DEFAULT_PARTITION__";

  private final LakeDefinition definition;
  private final IcebergFiles files;
  private final TableMetadata metadata;
  private final Table table;
  private final ColumnMatch<NestedField> match;
  private final Supplier<TableOperations> catalog;

  public IcebergTable(LakeDefinition definition, Configuration conf) throws IOException {
    this(definition, new IcebergFiles(definition.location(), conf));
  }

  private IcebergTable(LakeDefinition definition, IcebergFiles files) throws IOException {
    this(
        definition,
        files,
        definition.draft().isPresent()
            ? TableMetadataParser.fromJson(definition.draft().get())
            : MetastoreEntry.metadata(definition.properties(), files),
        () -> new MetastoreOperations(definition, files, files.conf()));
  }

  IcebergTable(
      LakeDefinition definition,
      IcebergFiles files,
      TableMetadata metadata,
      Supplier<TableOperations> catalog) {
    this.definition = definition;
    this.files = files;
    this.metadata = metadata;
    this.catalog = catalog;
    table = new BaseTable(new StaticTableOperations(metadata, files), definition.name());
    match = ColumnMatch.of(definition.columns(), IcebergTypes.of(table.schema()));
  }

  /** Without a pointer, the scans of a statement have to agree on the folder's latest file. */
  static IcebergTable asItsStatementSeesIt(LakeDefinition definition, Configuration job)
      throws IOException {
    IcebergFiles files = new IcebergFiles(definition.location(), job);
    String latest = MetastoreEntry.metadataFile(definition.properties(), files);
    String agreed =
        MetastoreEntry.pointer(definition.properties(), job).isPresent()
            ? latest
            : StatementState.agreeOn(job, files.location().toString(), latest);
    return new IcebergTable(
        definition,
        files,
        MetadataFile.read(agreed, files),
        () -> new MetastoreOperations(definition, files, job));
  }

  List<IcebergSplit> plan(LakeScan scan) throws IOException {
    return new ScanPlanner(definition.name(), history().at(scan.asOf(), metadata), files)
        .plan(scan, readable());
  }

  public ColumnMatch<NestedField> readable() {
    return IcebergTypes.matchForReading(definition, table.schema());
  }

  @Override
  public StoredType<NestedField> columns() {
    return match.stored();
  }

  @Override
  public void checkWritable(boolean overwrites) {
    if (definition.draft().isPresent()) {
      // Its types are made from those of its rows.
      return;
    }
    checkCommittable();
    if (overwrites
        && identities().size() < table.spec().fields().size()
        && hasFilesOfOtherSpecs()) {
      throw new InvalidTableException(
          "Cannot overwrite "
              + definition.name()
              + ": some of its files are partitioned in an earlier way. DELETE the rows, then INSERT");
    }
    match.checkWritable("the Iceberg table " + definition.name(), overwrites);
  }

  private void checkCommittable() {
    MetastoreEntry.checkCatalogued(
        definition.properties(), files.conf(), "write to " + definition.name());
    KnownFeatures.checkWritable(metadata);
  }

  private boolean hasFilesOfOtherSpecs() {
    return table.currentSnapshot() != null
        && table.currentSnapshot().dataManifests(files).stream()
            .anyMatch(
                manifest ->
                    manifest.partitionSpecId() != table.spec().specId()
                        && (manifest.hasAddedFiles() || manifest.hasExistingFiles()));
  }

  @Override
  public void checkChangeable(RowChange change) {
    checkCommittable();
    if (metadata.formatVersion() < KnownFeatures.WRITTEN_FORMAT_VERSION) {
      throw new InvalidTableException(
          change
              + " needs format version 2, and "
              + definition.name()
              + " has version 1: upgrade it with Iceberg, or use INSERT OVERWRITE");
    }
    match.checkWritable("the Iceberg table " + definition.name(), change != RowChange.DELETE);
  }

  @Override
  public List<PartitionTerm> partitionTerms() {
    return PartitionSpecs.terms(table.spec());
  }

  @Override
  public Map<String, String> options() {
    return SharedProperties.forCopy(table.properties());
  }

  @Override
  public long version() {
    return table.currentSnapshot() == null ? 0 : table.currentSnapshot().snapshotId();
  }

  @Override
  public IcebergSnapshots history() {
    return new IcebergSnapshots(table, this::latest);
  }

  /** The columns that partition the table as they are. */
  private List<NestedField> identities() {
    return table.spec().fields().stream()
        .filter(field -> field.transform().isIdentity())
        .map(PartitionField::sourceId)
        .map(table.schema().asStruct()::field)
        .filter(Objects::nonNull)
        .collect(toList());
  }

  @Override
  public List<String> partitionKeys() {
    return identities().stream().map(NestedField::name).collect(toList());
  }

  @Override
  public String nullPartitionName() {
    return NULL_PARTITION;
  }

  @Override
  public List<StoredPartition> partitions() throws IOException {
    Map<List<String>, StoredPartition> partitions = new HashMap<>();
    List<NestedField> keys = identities();
    try (CloseableIterable<FileScanTask> all = table.newScan().planFiles()) {
      for (FileScanTask file : all) {
        Map<Integer, ?> constants = PartitionUtil.constantsMap(file);
        List<String> values =
            keys.stream().map(key -> text(constants.get(key.fieldId()), key)).collect(toList());
        partitions.merge(
            values,
            new StoredPartition(values, file.file().recordCount(), file.length()),
            StoredPartition::plus);
      }
    }
    return new ArrayList<>(partitions.values());
  }

  private static String text(Object value, NestedField key) {
    return value == null ? NULL_PARTITION : Transforms.identity().toHumanString(key.type(), value);
  }

  @Override
  public StoredPartition size() throws IOException {
    Snapshot snapshot = table.currentSnapshot();
    if (snapshot == null
        || snapshot.summary() == null
        || !snapshot.summary().containsKey(SnapshotSummary.TOTAL_FILE_SIZE_PROP)) {
      return LakeTable.super.size();
    }
    return new StoredPartition(
        Collections.emptyList(),
        Math.max(
            0,
            PropertyUtil.propertyAsLong(snapshot.summary(), SnapshotSummary.TOTAL_RECORDS_PROP, 0)
                - PropertyUtil.propertyAsLong(
                    snapshot.summary(), SnapshotSummary.TOTAL_POS_DELETES_PROP, 0)),
        PropertyUtil.propertyAsLong(snapshot.summary(), SnapshotSummary.TOTAL_FILE_SIZE_PROP, 0));
  }

  @Override
  public TaskWriter newWriter(Path folder, boolean overwrites) {
    return new StagedFiles(table, folder).writer(new IcebergRowConverter(match));
  }

  @Override
  public void commit(List<Path> folders, ReplacedRows replacement) throws IOException {
    new IcebergCommit(table, latest(), files).run(folders, replacement);
  }

  @Override
  public TaskWriter newDeleter(Path folder) {
    return new StagedDeletions(table, folder).writer();
  }

  @Override
  public void truncate(Map<String, String> values) {
    new IcebergCommit(table, latest(), files).truncate(values);
  }

  private Table latest() {
    checkCommittable();
    return new BaseTable(catalog.get(), definition.name());
  }
}
