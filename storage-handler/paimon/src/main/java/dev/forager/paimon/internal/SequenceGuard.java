package dev.forager.paimon.internal;

import java.io.IOException;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.paimon.codegen.CodeGenUtils;
import org.apache.paimon.codegen.Projection;
import org.apache.paimon.data.BinaryRow;
import org.apache.paimon.data.InternalRow;
import org.apache.paimon.table.FileStoreTable;
import org.apache.paimon.utils.UserDefinedSeqComparator;

/**
 * Refuses an update that lowers a row's sequence.field. The deletion of the old row would outrank
 * the new one, and so the row would be gone.
 */
final class SequenceGuard {
  private static final int MOST_ROWS = 2_000_000;

  private final List<String> fields;
  private final Map<BinaryRow, BinaryRow> deleted = new HashMap<>();
  private Projection key;
  private Projection sequence;
  private UserDefinedSeqComparator order;

  SequenceGuard(FileStoreTable table, boolean mayUpdate) {
    fields = mayUpdate ? table.coreOptions().sequenceField() : Collections.emptyList();
    if (!fields.isEmpty()) {
      key = CodeGenUtils.newProjection(table.rowType(), table.primaryKeys());
      sequence = CodeGenUtils.newProjection(table.rowType(), fields);
      order = UserDefinedSeqComparator.create(table.rowType().project(fields), table.coreOptions());
    }
  }

  void noteDeleted(InternalRow row) throws IOException {
    if (fields.isEmpty()) {
      return;
    }
    deleted.put(key.apply(row).copy(), sequence.apply(row).copy());
    if (deleted.size() > MOST_ROWS) {
      throw new IOException(
          "One statement updates at most "
              + MOST_ROWS
              + " rows of a table with a sequence.field: INSERT the new rows, which replaces the old");
    }
  }

  void checkOutranksDeleted(InternalRow row) throws IOException {
    BinaryRow old = deleted.isEmpty() ? null : deleted.get(key.apply(row));
    if (old != null && order.compare(sequence.apply(row), old) < 0) {
      throw new IOException(
          "A row would go back in its sequence.field "
              + fields
              + ", which Paimon takes for an outdated row");
    }
  }
}
