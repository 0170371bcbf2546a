package dev.forager.lake.internal.handler;

import java.io.IOException;
import java.io.Serializable;
import java.util.List;

/** The snapshots of a table, and the files of its latest. */
public interface LakeHistory {
  /** Rows of {@link MetadataTable#SNAPSHOTS}, oldest first. */
  List<List<Serializable>> snapshots() throws IOException;

  List<StoredFile> files() throws IOException;

  void rollBackTo(long snapshot) throws IOException;

  void rollBackToTime(long millis) throws IOException;

  /** Expires the snapshots that the table's own settings no longer keep. */
  void expire() throws IOException;

  void expireBefore(long millis) throws IOException;

  void expireAllButLast(int kept) throws IOException;

  void expire(List<Long> snapshots) throws IOException;
}
