package dev.forager.paimon.internal;

import java.util.Collections;
import java.util.List;
import org.apache.paimon.data.BinaryRow;
import org.apache.paimon.table.FileStoreTable;
import org.apache.paimon.table.sink.CommitMessage;

/** What the tasks of a statement have left to commit. */
interface StagedWrite {
  /** Puts the data files in place in the table. */
  List<CommitMessage> prepare(FileStoreTable table, String user, boolean overwrites)
      throws Exception;

  /** Asked after {@link #prepare}: the partitions that are to lose all rows. */
  default List<BinaryRow> droppedPartitions() {
    return Collections.emptyList();
  }

  /** Whether the files depend on the table's state, so that they are made anew if that changes. */
  boolean buildsOnLatest();
}
