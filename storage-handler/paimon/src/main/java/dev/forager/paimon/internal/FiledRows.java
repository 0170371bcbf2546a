package dev.forager.paimon.internal;

import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.paimon.Snapshot;
import org.apache.paimon.data.BinaryRow;
import org.apache.paimon.data.InternalRow;
import org.apache.paimon.fs.Path;
import org.apache.paimon.table.BucketMode;
import org.apache.paimon.table.FileStoreTable;
import org.apache.paimon.table.sink.CommitMessage;
import org.apache.paimon.utils.Pair;

/**
 * Rows that tasks have filed in buckets. Their files count only if each bucket had one writer,
 * which built on the table as it still is. Otherwise the server files the {@link SpooledRows}.
 */
final class FiledRows implements StagedWrite {
  private static final String BASIS = "basis";

  /** Writes and compacts one task's buckets. */
  static final class Writer implements Closeable {
    private final FileStoreTable table;
    private final Path folder;
    private final String basis;
    private final WrittenFiles written;
    private final Function<InternalRow, OptionalInt> buckets;
    private final WriterInRounds writes;

    Writer(FileStoreTable table, Path folder, boolean overwrites, Configuration conf) {
      this.table = table;
      this.folder = folder;
      basis = basis(table, overwrites);
      written = new WrittenFiles(table.fileIO(), folder);
      FileStoreTable diverted =
          SpillingWriter.of(
              table,
              new DivertedFiles(table.location(), written.folder(), conf),
              table.location(),
              Collections.emptyMap());
      String user = UUID.randomUUID().toString();
      buckets = BucketAssignment.of(diverted, user, overwrites);
      writes = new WriterInRounds(diverted, user, overwrites);
    }

    void write(InternalRow row) throws IOException {
      writes.write(row, buckets.apply(row));
    }

    void finish() throws IOException {
      table.fileIO().mkdirs(written.folder());
      written.describe(writes.finish());
      table.fileIO().writeFile(new Path(folder, BASIS), basis, false);
    }

    @Override
    public void close() throws IOException {
      writes.close();
    }
  }

  private final List<Path> folders;
  private final SpooledRows spooled;
  private boolean hasMovedFiles;

  FiledRows(List<Path> deletions, List<Path> insertions) {
    folders = Stream.concat(deletions.stream(), insertions.stream()).collect(toList());
    spooled = new SpooledRows(deletions, insertions);
  }

  /**
   * Names what files are built on. A snapshot's id is used again after a rollback, but no
   * manifest's name is.
   */
  private static String basis(FileStoreTable table, boolean overwrites) {
    return table.schema().id()
        + " "
        + (overwrites
            ? "overwrite"
            : Optional.ofNullable(table.snapshotManager().latestSnapshot())
                .map(Snapshot::deltaManifestList)
                .orElse("empty"));
  }

  @Override
  public List<CommitMessage> prepare(FileStoreTable table, String user, boolean overwrites)
      throws IOException {
    Optional<List<CommitMessage>> usable =
        hasMovedFiles ? Optional.empty() : usableFiles(table, basis(table, overwrites));
    if (!usable.isPresent()) {
      return spooled.prepare(table, user, overwrites);
    }
    hasMovedFiles = true;
    for (Path folder : folders) {
      new WrittenFiles(table.fileIO(), folder).moveInto(table.location());
    }
    return usable.get();
  }

  private Optional<List<CommitMessage>> usableFiles(FileStoreTable table, String basis)
      throws IOException {
    boolean ownsPartitions = table.bucketMode() == BucketMode.HASH_DYNAMIC;
    List<CommitMessage> all = new ArrayList<>();
    Set<Pair<BinaryRow, Integer>> taken = new HashSet<>();
    for (Path folder : folders) {
      Path note = new Path(folder, BASIS);
      if (!table.fileIO().exists(note) || !table.fileIO().readFileUtf8(note).equals(basis)) {
        return Optional.empty();
      }
      List<CommitMessage> messages = new WrittenFiles(table.fileIO(), folder).description();
      Set<Pair<BinaryRow, Integer>> own =
          messages.stream()
              .map(message -> Pair.of(message.partition(), ownsPartitions ? 0 : message.bucket()))
              .collect(toSet());
      if (!Collections.disjoint(taken, own)) {
        return Optional.empty();
      }
      taken.addAll(own);
      all.addAll(messages);
    }
    return Optional.of(all);
  }

  @Override
  public boolean buildsOnLatest() {
    return true;
  }
}
