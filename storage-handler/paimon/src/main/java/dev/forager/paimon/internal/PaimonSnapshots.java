package dev.forager.paimon.internal;

import dev.forager.core.internal.InvalidTableException;
import dev.forager.lake.internal.handler.LakeHistory;
import dev.forager.lake.internal.handler.StoredFile;
import java.io.IOException;
import java.io.Serializable;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.apache.paimon.Snapshot;
import org.apache.paimon.manifest.ManifestEntry;
import org.apache.paimon.options.ExpireConfig;
import org.apache.paimon.table.FileStoreTable;
import org.apache.paimon.utils.FileStorePathFactory;

/** The snapshots of a Paimon table's main branch. */
final class PaimonSnapshots implements LakeHistory {
  private final String name;
  private final FileStoreTable table;

  PaimonSnapshots(String name, FileStoreTable table) {
    this.name = name;
    this.table = table;
  }

  @Override
  public List<List<Serializable>> snapshots() throws IOException {
    List<Snapshot> all = new ArrayList<>(table.snapshotManager().safelyGetAllSnapshots());
    all.sort(Comparator.comparingLong(Snapshot::id));
    List<List<Serializable>> rows = new ArrayList<>();
    for (Snapshot snapshot : all) {
      rows.add(
          Arrays.asList(
              snapshot.id(),
              Instant.ofEpochMilli(snapshot.timeMillis()),
              snapshot.id() == Snapshot.FIRST_SNAPSHOT_ID ? null : snapshot.id() - 1,
              snapshot.commitKind().name().toLowerCase(Locale.ROOT),
              snapshot.totalRecordCount(),
              rows.size() == all.size() - 1));
    }
    return rows;
  }

  @Override
  public List<StoredFile> files() {
    FileStorePathFactory paths = table.store().pathFactory();
    List<StoredFile> files = new ArrayList<>();
    for (ManifestEntry entry : table.store().newScan().dropStats().plan().files()) {
      files.add(
          new StoredFile(
              paths
                  .createDataFilePathFactory(entry.partition(), entry.bucket())
                  .toPath(entry.file())
                  .toString(),
              true,
              paths.getPartitionString(entry.partition()).replaceFirst("/$", ""),
              entry.file().rowCount(),
              entry.file().fileSize()));
    }
    return files;
  }

  @Override
  public void rollBackTo(long snapshot) {
    if (!table.snapshotManager().snapshotExists(snapshot)) {
      throw new InvalidTableException(
          name + " has no snapshot " + snapshot + ": see " + name + ".snapshots");
    }
    table.rollbackTo(snapshot);
  }

  @Override
  public void rollBackToTime(long millis) {
    Snapshot snapshot = table.snapshotManager().earlierOrEqualTimeMills(millis);
    if (snapshot == null || snapshot.timeMillis() > millis) {
      throw new InvalidTableException(
          name + " has no snapshot as old as " + Instant.ofEpochMilli(millis));
    }
    rollBackTo(snapshot.id());
  }

  @Override
  public void expire() {
    table.newExpireSnapshots().config(table.coreOptions().expireConfig()).expire();
  }

  @Override
  public void expire(List<Long> snapshots) {
    throw new InvalidTableException(
        "Paimon expires only its oldest snapshots: give a time, or RETAIN LAST and a number");
  }

  @Override
  public void expireBefore(long millis) {
    expire(1, Integer.MAX_VALUE, Duration.ofMillis(System.currentTimeMillis() - millis));
  }

  @Override
  public void expireAllButLast(int kept) {
    if (kept < 1) {
      throw new InvalidTableException("Number of snapshots to retain must be at least 1");
    }
    expire(kept, kept, Duration.ZERO);
  }

  private void expire(int least, int most, Duration age) {
    table
        .newExpireSnapshots()
        .config(
            ExpireConfig.builder()
                .snapshotRetainMin(least)
                .snapshotRetainMax(most)
                .snapshotTimeRetain(age)
                .snapshotMaxDeletes(Integer.MAX_VALUE)
                .build())
        .expire();
  }
}
