package dev.forager.paimon.internal;

import java.io.IOException;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.paimon.Snapshot;
import org.apache.paimon.fs.Path;
import org.apache.paimon.fs.PositionOutputStream;
import org.apache.paimon.table.FileStoreTable;

/** Watches one try at a commit: which files it made, and whether its snapshot took effect. */
final class WatchedCommitFiles extends PaimonFiles {
  private static final long serialVersionUID = 1L;

  private final transient Set<Path> created = ConcurrentHashMap.newKeySet();
  private final Path snapshots;
  private final Path onlySnapshot;
  private boolean overtaken;
  private boolean landed;
  private boolean inDoubt;

  /**
   * Takes whether the commit must be the table's very next. Paimon would let it follow another, and
   * two writers that began on the same state can put one key into two buckets.
   */
  WatchedCommitFiles(FileStoreTable table, Configuration conf, boolean mustBeNext) {
    super(table.location(), conf);
    snapshots = table.snapshotManager().snapshotDirectory();
    Long latest = table.snapshotManager().latestSnapshotId();
    onlySnapshot =
        mustBeNext
            ? table
                .snapshotManager()
                .snapshotPath(latest == null ? Snapshot.FIRST_SNAPSHOT_ID : latest + 1)
            : null;
  }

  @Override
  public PositionOutputStream newOutputStream(Path path, boolean overwrite) throws IOException {
    if (overtaken) {
      // This ends Paimon's own tries, each of which waits longer and none of which could succeed.
      throw new IOException("Another writer committed first");
    }
    created.add(path);
    return super.newOutputStream(path, overwrite);
  }

  @Override
  public boolean rename(Path from, Path to) throws IOException {
    if (landed || !to.getParent().equals(snapshots)) {
      boolean renamed = super.rename(from, to);
      if (renamed) {
        created.add(to);
      }
      return renamed;
    }
    if (onlySnapshot != null && !to.equals(onlySnapshot)) {
      overtaken = true;
      return false;
    }
    boolean doubtedBefore = inDoubt;
    inDoubt = true;
    landed = super.rename(from, to);
    inDoubt = doubtedBefore;
    return landed;
  }

  boolean landed() {
    return landed;
  }

  /** Whether another writer committed first, and nothing else went wrong. */
  boolean wasOvertaken() {
    return overtaken && !inDoubt;
  }

  /** Leaves the files if a rename failed in a way that may have taken effect. */
  void deleteCreated() {
    if (!inDoubt) {
      created.forEach(this::deleteQuietly);
    }
  }
}
