package dev.forager.paimon.internal;

import dev.forager.common.internal.scan.StatementState;
import java.io.IOException;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.paimon.CoreOptions;
import org.apache.paimon.Snapshot;
import org.apache.paimon.catalog.Identifier;
import org.apache.paimon.fs.FileIO;
import org.apache.paimon.fs.Path;
import org.apache.paimon.options.Options;
import org.apache.paimon.schema.TableSchema;
import org.apache.paimon.table.CatalogEnvironment;
import org.apache.paimon.table.ChainGroupReadTable;
import org.apache.paimon.table.ChainTableFileStoreTable;
import org.apache.paimon.table.FileStoreTable;
import org.apache.paimon.table.FileStoreTableFactory;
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
  private transient Long agreed;

  private StatementSnapshots(FileIO files, Path location, String branch, Configuration job) {
    super(new Identifier("hive", "table", branch), null, null, null, null, null, false, false);
    this.files = files;
    this.location = location;
    this.job = job;
  }

  static FileStoreTable open(FileIO files, Path location, TableSchema schema, Configuration job) {
    StatementSnapshots catalog =
        new StatementSnapshots(files, location, CoreOptions.branch(schema.options()), job);
    FileStoreTable table =
        FileStoreTableFactory.create(
            files, location, schema, PaimonReadOptions.overriding(schema), catalog);
    return table instanceof ChainTableFileStoreTable
        ? catalog.withEachBranchsOwn((ChainTableFileStoreTable) table)
        : table;
  }

  /** Paimon gives a chain's other two branches the catalog that answers for the main one. */
  private FileStoreTable withEachBranchsOwn(ChainTableFileStoreTable chain) {
    ChainGroupReadTable others = (ChainGroupReadTable) chain.other();
    return new ChainTableFileStoreTable(
        chain.wrapped(), new ChainGroupReadTable(reopen(others.wrapped()), reopen(others.other())));
  }

  private FileStoreTable reopen(FileStoreTable branch) {
    return FileStoreTableFactory.createWithoutFallbackBranch(
        files,
        location,
        branch.schema(),
        new Options(),
        copyWithBranch(branch.coreOptions().branch()));
  }

  @Override
  public Optional<Snapshot> load() throws IOException {
    String branch = identifier().getBranchNameOrDefault();
    SnapshotManager stored = new SnapshotManager(files, location, branch, null, null);
    if (agreed == null) {
      long latest = Optional.ofNullable(stored.latestSnapshotId()).orElse(NO_SNAPSHOT);
      String subject = stored.snapshotDirectory().toString();
      agreed = Long.valueOf(StatementState.agreeOn(job, subject, Long.toString(latest)));
    }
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
