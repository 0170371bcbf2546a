package dev.forager.hudi.internal;

import java.io.IOException;
import java.util.HashSet;
import org.apache.hudi.common.table.log.InstantRange;
import org.apache.hudi.common.table.timeline.HoodieInstant;
import org.apache.hudi.common.table.timeline.HoodieTimeline;

/** Says which instants count, as a timeline stood when the query was planned. */
final class VisibleCommits extends InstantRange {
  private static final long serialVersionUID = 1L;

  private final HashSet<String> completed = new HashSet<>();
  private final HashSet<String> failed = new HashSet<>();
  private final String archivedBefore;

  /** Takes the instants that write files, up to the one that is read. */
  VisibleCommits(HoodieTimeline writes, HoodieTimeline rollbacks) throws IOException {
    super(null, null);
    writes
        .getInstants()
        .forEach(
            instant -> (instant.isCompleted() ? completed : failed).add(instant.requestedTime()));
    archivedBefore =
        writes.getFirstNonSavepointCommit().map(HoodieInstant::requestedTime).orElse("");
    for (HoodieInstant rollback : rollbacks.filterCompletedInstants().getInstants()) {
      if (!rollbacks.isEmpty(rollback)) {
        failed.addAll(rollbacks.readRollbackMetadata(rollback).getCommitsRollback());
      }
    }
  }

  /**
   * Hudi takes whatever is older than the active timeline for archived, a failed first commit too.
   */
  @Override
  public boolean isInRange(String instant) {
    return completed.contains(instant)
        || (instant.compareTo(archivedBefore) < 0 && !failed.contains(instant));
  }

  @Override
  public RangeType getRangeType() {
    return RangeType.EXACT_MATCH;
  }

  boolean isActive(String instant) {
    return completed.contains(instant);
  }
}
