package dev.forager.hudi.internal;

import java.io.Serializable;
import org.apache.hudi.common.model.HoodieLogFile;
import org.apache.hudi.common.model.HoodieWriteStat;
import org.apache.hudi.storage.StoragePath;

/** What one commit says that it wrote to one file. */
final class CommittedWrite implements Serializable {
  private static final long serialVersionUID = 1L;

  final String instant;
  final String file;

  /** The file's size after the write. */
  final long end;

  /** Before table version 8, a commit may append to a log. */
  private final long start;

  private CommittedWrite(String instant, String file, long start, long end) {
    this.instant = instant;
    this.file = file;
    this.start = start;
    this.end = end;
  }

  static CommittedWrite of(String instant, HoodieWriteStat stat) {
    long end = stat.getFileSizeInBytes();
    return new CommittedWrite(
        instant, new StoragePath(stat.getPath()).getName(), end - stat.getTotalWriteBytes(), end);
  }

  /** For a log that is named after its one commit. */
  static CommittedWrite ofWhole(HoodieLogFile log) {
    return new CommittedWrite(log.getDeltaCommitTime(), log.getFileName(), 0, log.getFileSize());
  }

  boolean overlaps(long from, long to) {
    return from < end && to > start;
  }
}
