package dev.forager.paimon.internal;

import static java.util.stream.Collectors.toList;

import dev.forager.lake.internal.LakeDefinition;
import dev.forager.lake.internal.MetastoreLock;
import dev.forager.lake.internal.handler.ReplacedRows;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.concurrent.locks.ReentrantLock;
import java.util.stream.LongStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.paimon.CoreOptions;
import org.apache.paimon.Snapshot;
import org.apache.paimon.data.BinaryRow;
import org.apache.paimon.partition.PartitionPredicate;
import org.apache.paimon.table.FileStoreTable;
import org.apache.paimon.table.sink.CommitMessage;
import org.apache.paimon.table.sink.TableCommitImpl;
import org.apache.paimon.utils.SnapshotManager;
import org.slf4j.LoggerFactory;

/** Makes one commit of what is staged, or leaves no trace. */
final class PaimonCommit {
  private static final int TRIES = 5;
  private static final Set<Snapshot.CommitKind> UPKEEP =
      EnumSet.of(Snapshot.CommitKind.COMPACT, Snapshot.CommitKind.ANALYZE);

  /**
   * An object store has no rename that fails if the name is taken, so a server's commits take
   * turns.
   */
  private static final ConcurrentMap<String, ReentrantLock> LOCKS = new ConcurrentHashMap<>();

  private final LakeDefinition definition;
  private final FileStoreTable table;
  private final Configuration conf;
  private final ReplacedRows replacement;

  PaimonCommit(
      LakeDefinition definition,
      FileStoreTable table,
      Configuration conf,
      ReplacedRows replacement) {
    this.definition = definition;
    this.table = table;
    this.conf = conf;
    this.replacement = replacement;
  }

  void run(StagedWrite staged) throws IOException {
    ReentrantLock lock =
        LOCKS.computeIfAbsent(table.location().toString(), location -> new ReentrantLock());
    lock.lock();
    try {
      for (int tried = 0; tried < TRIES; tried++) {
        if (tryOnce(staged)) {
          return;
        }
      }
    } finally {
      lock.unlock();
    }
    throw new IOException(
        "Nothing was written to "
            + table.location()
            + ": other writers committed first, "
            + TRIES
            + " times");
  }

  private boolean tryOnce(StagedWrite staged) throws IOException {
    WatchedCommitFiles files =
        new WatchedCommitFiles(
            table, conf, staged.buildsOnLatest() || replacement.versionRead().isPresent());
    if (replacement.versionRead().isPresent()) {
      checkUnchangedSince(replacement.versionRead().get());
    }
    try {
      commit(staged, files);
      return true;
    } catch (Exception e) {
      if (files.landed()) {
        reportAftermath(e);
        return true;
      }
      files.deleteCreated();
      if (files.wasOvertaken()) {
        return false;
      }
      throw new IOException("Cannot commit to " + table.location(), e);
    }
  }

  /** Paimon would let rows that were made from an earlier state replace another writer's. */
  private void checkUnchangedSince(long read) throws IOException {
    SnapshotManager snapshots = table.snapshotManager();
    long latest = Optional.ofNullable(snapshots.latestSnapshotId()).orElse(0L);
    if (latest < read
        || LongStream.rangeClosed(read + 1, latest)
            .anyMatch(
                id ->
                    !snapshots.snapshotExists(id)
                        || !UPKEEP.contains(snapshots.snapshot(id).commitKind()))) {
      throw new IOException(
          "Another statement changed "
              + definition.name()
              + " while this one ran, so it changed nothing: run it again");
    }
  }

  private void commit(StagedWrite staged, WatchedCommitFiles files) throws Exception {
    String user = UUID.randomUUID().toString();
    Map<String, String> namedPartitionsOnly =
        Collections.singletonMap(CoreOptions.DYNAMIC_PARTITION_OVERWRITE.key(), "false");
    FileStoreTable watched = SpillingWriter.of(table, files, table.location(), namedPartitionsOnly);
    List<CommitMessage> messages = staged.prepare(watched, user, replacement.overwrites());
    List<BinaryRow> dropped = staged.droppedPartitions();
    if (messages.isEmpty() && replacement.emptied().isEmpty() && dropped.isEmpty()) {
      return;
    }
    TableCommitImpl commit = watched.newCommit(user).ignoreEmptyCommit(true);
    try {
      boolean replaces = replacement.overwrites() || !dropped.isEmpty();
      if (replaces && table.partitionKeys().isEmpty()) {
        commit.withOverwrite(Collections.emptyMap());
      } else if (replacement.emptied().stream()
          .anyMatch(values -> values.size() < table.partitionKeys().size())) {
        commit.withOverwrite(replacement.emptied().get(0));
      } else if (replaces) {
        commit.withOverwriteStaticPartitions(
            dropped.isEmpty() ? replacedPartitions(messages) : dropped);
      }
      if (definition.isServed()) {
        new MetastoreLock(definition.qualifiedName(), conf)
            .holdAgainstOtherEngines(() -> commit.commit(messages));
        new CatalogEntry(definition, conf)
            .addPartitions(
                table, messages.stream().map(CommitMessage::partition).collect(toList()));
      } else {
        commit.commit(messages);
      }
    } finally {
      commit.close();
    }
  }

  private List<BinaryRow> replacedPartitions(List<CommitMessage> messages) {
    List<BinaryRow> partitions =
        new ArrayList<>(
            PartitionPredicate.createBinaryPartitions(
                replacement.emptied(),
                table.schema().logicalPartitionType(),
                table.coreOptions().partitionDefaultName()));
    messages.forEach(message -> partitions.add(message.partition()));
    return partitions;
  }

  /** The rows are in. What failed is the compaction or expiry that follows them. */
  private void reportAftermath(Exception failure) throws IOException {
    if (!table.primaryKeys().isEmpty() && table.coreOptions().batchScanSkipLevel0()) {
      throw new IOException(
          "The rows were committed to "
              + table.location()
              + ", but may stay unseen until its next compaction. Do not insert them again",
          failure);
    }
    LoggerFactory.getLogger(PaimonCommit.class)
        .warn("The rows were committed to {}, but its upkeep failed", table.location(), failure);
  }
}
