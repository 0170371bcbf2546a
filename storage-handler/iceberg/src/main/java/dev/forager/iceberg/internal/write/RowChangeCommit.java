package dev.forager.iceberg.internal.write;

import static java.util.stream.Collectors.toMap;

import dev.forager.iceberg.internal.table.BundledIceberg;
import dev.forager.lake.internal.handler.RowChange;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.hadoop.fs.Path;
import org.apache.iceberg.DataFile;
import org.apache.iceberg.DeleteFile;
import org.apache.iceberg.FileFormat;
import org.apache.iceberg.FileMetadata;
import org.apache.iceberg.ManifestFile;
import org.apache.iceberg.ManifestFiles;
import org.apache.iceberg.MetadataColumns;
import org.apache.iceberg.Metrics;
import org.apache.iceberg.OverwriteFiles;
import org.apache.iceberg.PartitionSpec;
import org.apache.iceberg.RowDelta;
import org.apache.iceberg.Table;
import org.apache.iceberg.io.CloseableIterable;
import org.apache.iceberg.types.Conversions;
import org.apache.iceberg.types.Types;

/**
 * Commits a DELETE, an UPDATE or a MERGE. It fails if another commit has deleted rows or replaced
 * their files since they were read. A MERGE also fails if one has added rows, which it might have
 * matched.
 */
final class RowChangeCommit {
  private final Table read;
  private final Table latest;
  private final FilePlacement placement;
  private final List<StagedDeletions.Entry> deletions = new ArrayList<>();
  private final Map<String, DataFile> changedFiles = new HashMap<>();

  RowChangeCommit(Table read, Table latest, FilePlacement placement) {
    this.read = read;
    this.latest = latest;
    this.placement = placement;
  }

  void run(List<DataFile> added, List<Path> deletionFolders, RowChange change) throws IOException {
    for (Path folder : deletionFolders) {
      deletions.addAll(new StagedDeletions(read, folder).entries());
    }
    if (added.isEmpty() && deletions.isEmpty()) {
      return;
    }
    Map<String, Long> deletedRows =
        deletions.stream().collect(toMap(entry -> entry.dataFile, entry -> entry.rows, Long::sum));
    findFiles(deletedRows.keySet());
    if (change == RowChange.DELETE
        && deletedRows.keySet().stream()
            .allMatch(file -> deletedRows.get(file) == changedFiles.get(file).recordCount())) {
      dropWholeFiles();
    } else {
      commitDelta(added, change);
    }
  }

  private void findFiles(Set<String> paths) throws IOException {
    if (paths.isEmpty()) {
      return;
    }
    for (ManifestFile manifest : read.currentSnapshot().dataManifests(read.io())) {
      try (CloseableIterable<DataFile> files =
          ManifestFiles.read(manifest, read.io(), read.specs())) {
        for (DataFile file : files) {
          if (paths.contains(BundledIceberg.location(file))) {
            changedFiles.put(BundledIceberg.location(file), file.copyWithoutStats());
          }
        }
      }
    }
    if (changedFiles.size() < paths.size()) {
      throw new IOException(
          "The statement would delete rows from files that " + read.name() + " does not have");
    }
  }

  private void dropWholeFiles() {
    OverwriteFiles drop =
        latest
            .newOverwrite()
            .validateFromSnapshot(read.currentSnapshot().snapshotId())
            .validateNoConflictingDeletes();
    changedFiles.values().forEach(drop::deleteFile);
    drop.commit();
  }

  private void commitDelta(List<DataFile> added, RowChange change) throws IOException {
    RowDelta delta =
        latest
            .newRowDelta()
            .validateDataFilesExist(changedFiles.keySet())
            .validateDeletedFiles()
            .validateNoConflictingDeleteFiles();
    if (read.currentSnapshot() != null) {
      delta.validateFromSnapshot(read.currentSnapshot().snapshotId());
    }
    if (change == RowChange.MERGE) {
      delta.validateNoConflictingDataFiles();
    }
    added.forEach(delta::addRows);
    for (StagedDeletions.Entry entry : deletions) {
      delta.addDeletes(moveIn(entry));
    }
    delta.commit();
  }

  /** By its equal bounds, readers know the one data file that a delete file is for. */
  private DeleteFile moveIn(StagedDeletions.Entry entry) throws IOException {
    DataFile data = changedFiles.get(entry.dataFile);
    PartitionSpec spec = read.specs().get(data.specId());
    Map<Integer, ByteBuffer> bound =
        Collections.singletonMap(
            MetadataColumns.DELETE_FILE_PATH.fieldId(),
            Conversions.toByteBuffer(Types.StringType.get(), entry.dataFile));
    return FileMetadata.deleteFileBuilder(spec)
        .ofPositionDeletes()
        .withPath(placement.moveIn(entry.path, spec, data.partition()))
        .withFormat(FileFormat.PARQUET)
        .withPartition(data.partition())
        .withFileSizeInBytes(entry.bytes)
        .withMetrics(new Metrics(entry.rows, null, null, null, null, bound, bound))
        .build();
  }
}
