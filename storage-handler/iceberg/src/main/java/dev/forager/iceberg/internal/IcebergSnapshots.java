package dev.forager.iceberg.internal;

import dev.forager.common.internal.scan.AsOf;
import dev.forager.core.internal.InvalidTableException;
import dev.forager.iceberg.internal.table.BundledIceberg;
import dev.forager.lake.internal.handler.LakeHistory;
import dev.forager.lake.internal.handler.StoredFile;
import java.io.IOException;
import java.io.Serializable;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.StreamSupport;
import org.apache.iceberg.ContentFile;
import org.apache.iceberg.ExpireSnapshots;
import org.apache.iceberg.ManifestFile;
import org.apache.iceberg.ManifestFiles;
import org.apache.iceberg.Snapshot;
import org.apache.iceberg.SnapshotRef;
import org.apache.iceberg.SnapshotSummary;
import org.apache.iceberg.Table;
import org.apache.iceberg.TableMetadata;
import org.apache.iceberg.io.CloseableIterable;
import org.apache.iceberg.util.SnapshotUtil;

/** The snapshots of an Iceberg table. */
final class IcebergSnapshots implements LakeHistory {
  private final Table read;
  private final Supplier<Table> latest;

  /** Takes the table as the statement sees it, and the one to commit to. */
  IcebergSnapshots(Table read, Supplier<Table> latest) {
    this.read = read;
    this.latest = latest;
  }

  /** The metadata with an earlier snapshot as its current one. It keeps today's schema. */
  TableMetadata at(AsOf state, TableMetadata now) {
    Optional<Long> snapshot = state.version().map(this::snapshotNamed);
    if (state.millis().isPresent()) {
      snapshot = Optional.of(snapshotAt(state.millis().get()));
    }
    return snapshot
        .map(
            id ->
                TableMetadata.buildFrom(now).setBranchSnapshot(id, SnapshotRef.MAIN_BRANCH).build())
        .orElse(now);
  }

  private long snapshotNamed(String version) {
    if (read.refs().containsKey(version)) {
      return read.refs().get(version).snapshotId();
    }
    return StreamSupport.stream(read.snapshots().spliterator(), false)
        .map(Snapshot::snapshotId)
        .filter(id -> id.toString().equals(version))
        .findFirst()
        .orElseThrow(
            () ->
                new InvalidTableException(
                    read.name()
                        + " has no snapshot, tag or branch "
                        + version
                        + ": see "
                        + read.name()
                        + ".snapshots"));
  }

  private long snapshotAt(long millis) {
    Long id = SnapshotUtil.nullableSnapshotIdAsOfTime(read, millis);
    if (id == null) {
      throw new InvalidTableException(
          read.name() + " has no snapshot as old as " + Instant.ofEpochMilli(millis));
    }
    return id;
  }

  @Override
  public List<List<Serializable>> snapshots() {
    List<List<Serializable>> rows = new ArrayList<>();
    for (Snapshot snapshot : read.snapshots()) {
      rows.add(
          Arrays.asList(
              snapshot.snapshotId(),
              Instant.ofEpochMilli(snapshot.timestampMillis()),
              snapshot.parentId(),
              snapshot.operation(),
              Optional.ofNullable(snapshot.summary())
                  .map(summary -> summary.get(SnapshotSummary.TOTAL_RECORDS_PROP))
                  .map(Long::valueOf)
                  .orElse(null),
              snapshot.equals(read.currentSnapshot())));
    }
    return rows;
  }

  @Override
  public List<StoredFile> files() throws IOException {
    List<StoredFile> files = new ArrayList<>();
    Snapshot current = read.currentSnapshot();
    if (current != null) {
      for (ManifestFile manifest : current.dataManifests(read.io())) {
        list(ManifestFiles.read(manifest, read.io(), read.specs()), true, files);
      }
      for (ManifestFile manifest : current.deleteManifests(read.io())) {
        list(ManifestFiles.readDeleteManifest(manifest, read.io(), read.specs()), false, files);
      }
    }
    return files;
  }

  private <F extends ContentFile<F>> void list(
      CloseableIterable<F> manifest, boolean holdsRows, List<StoredFile> files) throws IOException {
    try (CloseableIterable<F> entries = manifest) {
      for (F file : entries) {
        files.add(
            new StoredFile(
                BundledIceberg.location(file),
                holdsRows,
                read.specs().get(file.specId()).partitionToPath(file.partition()),
                file.recordCount(),
                file.fileSizeInBytes()));
      }
    }
  }

  /** Also goes forward again, to a snapshot that an earlier rollback has left. */
  @Override
  public void rollBackTo(long snapshot) {
    latest
        .get()
        .manageSnapshots()
        .setCurrentSnapshot(snapshotNamed(Long.toString(snapshot)))
        .commit();
  }

  @Override
  public void rollBackToTime(long millis) {
    rollBackTo(snapshotAt(millis));
  }

  @Override
  public void expire() {
    latest.get().expireSnapshots().commit();
  }

  @Override
  public void expire(List<Long> snapshots) {
    ExpireSnapshots expiry = latest.get().expireSnapshots().expireOlderThan(0);
    snapshots.forEach(id -> expiry.expireSnapshotId(snapshotNamed(id.toString())));
    expiry.commit();
  }

  @Override
  public void expireBefore(long millis) {
    latest.get().expireSnapshots().expireOlderThan(millis).commit();
  }

  @Override
  public void expireAllButLast(int kept) {
    latest
        .get()
        .expireSnapshots()
        .expireOlderThan(System.currentTimeMillis())
        .retainLast(kept)
        .commit();
  }
}
