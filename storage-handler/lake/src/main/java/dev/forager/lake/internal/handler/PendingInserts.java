package dev.forager.lake.internal.handler;

import static java.util.stream.Collectors.toList;

import dev.forager.core.internal.InvalidTableException;
import dev.forager.lake.internal.LakeDefinition;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.QueryState;
import org.apache.hadoop.hive.ql.session.SessionStateUtil;

/**
 * The writes of one statement. Hive asks for one commit a location, however many of the statement's
 * INSERT clauses go there, and it tells a handler nothing of a failure.
 */
final class PendingInserts {
  private static final String RESOURCE = PendingInserts.class.getName();
  private static final String FAILURE_HOOKS = "hive.exec.failure.hooks";

  /** A clause that is compiled again replaces its entry. */
  private final Map<String, StagingFolder> pending = new ConcurrentHashMap<>();

  private final Map<Path, Long> versions = new ConcurrentHashMap<>();
  private final Map<Path, RowChange> changes = new ConcurrentHashMap<>();
  private final Set<String> tablesRead = ConcurrentHashMap.newKeySet();

  static PendingInserts of(Configuration query) {
    return of(runningStatement(query));
  }

  static QueryState runningStatement(Configuration query) {
    return SessionStateUtil.getQueryState(query)
        .orElseThrow(
            () ->
                new InvalidTableException(
                    "Hive has ended the statement, as it does under EXPLAIN ANALYZE: use EXPLAIN"));
  }

  static PendingInserts of(QueryState state) {
    if (state.getResource(RESOURCE) == null) {
      state.addResource(RESOURCE, new PendingInserts());
    }
    return (PendingInserts) state.getResource(RESOURCE);
  }

  void noteRead(String table) {
    tablesRead.add(table);
  }

  /** Hive asks about an UPDATE or a MERGE first, and then about its deletions. */
  void noteChange(Path location, RowChange change) {
    changes.putIfAbsent(location, change);
  }

  /** The clauses of an UPDATE or a MERGE change the same rows, each in tasks of its own. */
  boolean hasRivalClauses(Path location) {
    return changes.getOrDefault(location, RowChange.DELETE) != RowChange.DELETE;
  }

  void add(LakeDefinition table, long version, HiveConf query) throws IOException {
    versions.putIfAbsent(table.location(), version);
    StagingFolder staging = StagingFolder.reserve(table, query);
    pending.put(staging.sink(), staging);
    List<StagingFolder> together = at(table.location());
    if (!PartitionClause.staticValues(table).isEmpty() || together.size() > 1) {
      InsertClauses.check(query, together.stream().map(StagingFolder::table).collect(toList()));
    }
    // Hive loads a statement's failure hooks only when it fails, so one can still be added.
    Set<String> hooks = new LinkedHashSet<>(query.getTrimmedStringCollection(FAILURE_HOOKS));
    hooks.add(StagingCleaner.class.getName());
    query.set(FAILURE_HOOKS, String.join(",", hooks));
  }

  private List<StagingFolder> at(Path location) {
    return pending.values().stream()
        .filter(sink -> sink.table().location().equals(location))
        .collect(toList());
  }

  void commit(Path location, LakeTable table, boolean overwrites) throws IOException {
    List<StagingFolder> sinks = at(location);
    if (sinks.isEmpty()) {
      throw new IOException("The statement has nothing left to commit to " + location);
    }
    table.checkWritable(overwrites);
    List<Path> folders = new ArrayList<>();
    List<Map<String, String>> emptied = new ArrayList<>();
    List<Path> deletions = new ArrayList<>();
    for (StagingFolder sink : sinks) {
      List<Path> written = sink.attemptsWithRows();
      written.forEach(
          attempt -> (StagingFolder.deletes(attempt) ? deletions : folders).add(attempt));
      if (overwrites && written.isEmpty()) {
        PartitionClause.wholePartition(sink.table(), table.partitionKeys()).ifPresent(emptied::add);
      }
    }
    Optional<RowChange> change = Optional.ofNullable(changes.get(location));
    boolean dependsOnRead =
        change.isPresent() || (overwrites && tablesRead.contains(sinks.get(0).table().name()));
    table.commit(
        folders,
        new ReplacedRows(
            overwrites,
            emptied,
            deletions,
            change,
            Optional.of(versions.get(location)).filter(version -> dependsOnRead)));
    sinks.forEach(this::discard);
  }

  void discardAll() {
    pending.values().forEach(this::discard);
  }

  private void discard(StagingFolder sink) {
    sink.deleteQuietly();
    pending.remove(sink.sink());
  }
}
