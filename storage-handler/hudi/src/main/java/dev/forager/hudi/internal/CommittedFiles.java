package dev.forager.hudi.internal;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.hudi.common.fs.FSUtils;
import org.apache.hudi.common.model.HoodieCommitMetadata;
import org.apache.hudi.common.model.HoodieReplaceCommitMetadata;
import org.apache.hudi.common.model.HoodieWriteStat;
import org.apache.hudi.common.table.timeline.HoodieInstant;
import org.apache.hudi.common.table.timeline.HoodieTimeline;

/**
 * The files that the active timeline's commits say they wrote. A listing alone shows neither a file
 * that a failed task left behind nor one that is missing.
 */
final class CommittedFiles {
  /**
   * By partition, then file group: what its last base file and the logs since were written with.
   */
  private final Map<String, Map<String, List<CommittedWrite>>> current = new HashMap<>();

  /** By partition: file groups that a later commit shows to have existed at the instant read. */
  private final Map<String, Set<String>> older = new HashMap<>();

  private final Set<String> written = new HashSet<>();
  private final Set<String> laterGroups = new HashSet<>();
  private final String asOf;

  CommittedFiles(HoodieTimeline completed, String asOf) throws IOException {
    this.asOf = asOf;
    for (HoodieInstant instant : completed.getInstants()) {
      boolean replaces = instant.getAction().equals(HoodieTimeline.REPLACE_COMMIT_ACTION);
      HoodieCommitMetadata commit =
          replaces
              ? completed.readReplaceCommitMetadata(instant)
              : completed.readCommitMetadata(instant);
      commit
          .getPartitionToWriteStats()
          .forEach(
              (partition, stats) ->
                  stats.forEach(stat -> noteWrite(instant.requestedTime(), partition, stat)));
      if (replaces) {
        ((HoodieReplaceCommitMetadata) commit)
            .getPartitionToReplaceFileIds()
            .forEach(
                (partition, groups) ->
                    groups.forEach(
                        group -> noteReplaced(instant.requestedTime(), partition, group)));
      }
    }
  }

  private void noteWrite(String instant, String partition, HoodieWriteStat stat) {
    if (stat.getPath() == null) {
      return;
    }
    if (instant.compareTo(asOf) > 0) {
      String previous = stat.getPrevCommit();
      boolean existed =
          previous != null && previous.matches("\\d+") && previous.compareTo(asOf) <= 0;
      noteLater(partition, stat.getFileId(), existed);
      return;
    }
    CommittedWrite write = CommittedWrite.of(instant, stat);
    written.add(partition + "/" + write.file);
    List<CommittedWrite> writes =
        groups(partition).computeIfAbsent(stat.getFileId(), group -> new ArrayList<>());
    if (!FSUtils.isLogFile(write.file)) {
      writes.clear();
    }
    writes.add(write);
  }

  private void noteReplaced(String instant, String partition, String group) {
    if (instant.compareTo(asOf) > 0) {
      noteLater(partition, group, true);
    } else {
      groups(partition).remove(group);
    }
  }

  private void noteLater(String partition, String group, boolean existed) {
    if (laterGroups.add(partition + "/" + group) && existed) {
      older.computeIfAbsent(partition, name -> new HashSet<>()).add(group);
    }
  }

  private Map<String, List<CommittedWrite>> groups(String partition) {
    return current.computeIfAbsent(partition, name -> new HashMap<>());
  }

  boolean wrote(String partition, String file) {
    return written.contains(partition + "/" + file);
  }

  List<CommittedWrite> writes(String partition, String group) {
    return groups(partition).getOrDefault(group, Collections.emptyList());
  }

  Stream<String> partitions() {
    return Stream.concat(current.keySet().stream(), older.keySet().stream());
  }

  /**
   * Says what a partition lacks, given the sizes of its files by name and the file groups found.
   */
  Optional<String> loss(String partition, Map<String, Long> sizes, Set<String> found) {
    Stream<String> files =
        groups(partition).values().stream()
            .flatMap(List::stream)
            .filter(write -> sizes.getOrDefault(write.file, -1L) < write.end)
            .map(
                write ->
                    write.file
                        + ", which commit "
                        + write.instant
                        + " wrote, is "
                        + (sizes.containsKey(write.file) ? "cut short" : "gone"));
    Stream<String> groups =
        older.getOrDefault(partition, Collections.emptySet()).stream()
            .filter(group -> !found.contains(group))
            .map(group -> "the files that group " + group + " had then are gone");
    return Stream.concat(files, groups).findFirst();
  }
}
