package dev.forager.paimon.internal;

import dev.forager.common.internal.scan.StatementState;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.paimon.Snapshot;
import org.apache.paimon.catalog.Identifier;
import org.apache.paimon.fs.FileIO;
import org.apache.paimon.fs.Path;
import org.apache.paimon.table.CatalogEnvironment;
import org.apache.paimon.table.Instant;
import org.apache.paimon.utils.SnapshotLoader;
import org.apache.paimon.utils.SnapshotManager;

/**
 * Stands in for a catalog, which Paimon asks for a branch's latest snapshot. It gives all scans of
 * a statement the same answer.
 */
final class StatementSnapshots extends CatalogEnvironment implements SnapshotLoader {
  private static final long serialVersionUID = 1L;
  private static final long NO_SNAPSHOT = -1;

  private final transient FileIO files;
  private final transient Configuration job;
  private final Path location;

  StatementSnapshots(FileIO files, Path location, String branch, Configuration job) {
    super(new Identifier("hive", "table", branch), null, null, null, null, null, false, false);
    this.files = files;
    this.location = location;
    this.job = job;
  }

  @Override
  public Optional<Snapshot> load() {
    String branch = identifier().getBranchNameOrDefault();
    SnapshotManager stored = new SnapshotManager(files, location, branch, null, null);
    long latest = Optional.ofNullable(stored.latestSnapshotId()).orElse(NO_SNAPSHOT);
    long agreed =
        StatementState.agreeOn(job, stored.snapshotDirectory().toString(), Long.class, latest);
    return agreed == NO_SNAPSHOT ? Optional.empty() : Optional.of(stored.snapshot(agreed));
  }

  @Override
  public SnapshotLoader snapshotLoader() {
    return this;
  }

  @Override
  public StatementSnapshots copyWithBranch(String branch) {
    return new StatementSnapshots(files, location, branch, job);
  }

  @Override
  public CatalogEnvironment copy(Identifier other) {
    return copyWithBranch(other.getBranchNameOrDefault());
  }

  @Override
  public void rollback(Instant instant) {
    throw new UnsupportedOperationException("A scan changes nothing");
  }
}
