package dev.forager.json.internal.badrow;

import dev.forager.json.internal.column.StructColumn;
import dev.forager.json.internal.decode.RecordDecoder;
import dev.forager.json.internal.frame.Rejection;
import dev.forager.json.internal.table.JsonTable;
import dev.forager.json.internal.table.PropertyNames;
import java.io.IOException;

/** Applies a policy to the bad records of one split, and counts what it drops. */
public final class BadRows {
  /** Finds a rejected record's offset in its file, which can be costly. */
  public interface Locator {
    long offsetOf(Rejection rejection) throws IOException;
  }

  private final String file;
  private final BadRowPolicy policy;
  private final long maxDropped;
  private final QuerySettings settings;
  private final ReadLog log;
  private final Locator locator;
  private final StructColumn keptIn;

  private long droppedRows;
  private long droppedBytes;

  public BadRows(
      String file,
      JsonTable table,
      RecordDecoder decoder,
      QuerySettings settings,
      ReadLog log,
      Locator locator) {
    this.file = file;
    this.settings = settings;
    this.log = log;
    this.locator = locator;
    policy = settings.policyFor(table);
    maxDropped = table.badRows().maxDropped();
    keptIn =
        policy == BadRowPolicy.KEEP
            ? (StructColumn) decoder.column(table.badRows().column().getAsInt())
            : null;
  }

  /** Returns whether the record was kept, in {@code row}. */
  public boolean handle(Rejection rejection, byte[] bytes, int row) throws IOException {
    if (log.takes(file, rejection, bytes, locator)) {
      return false;
    }
    if (policy == BadRowPolicy.FAIL) {
      throw new BadRecordException(
          "Bad JSON record "
              + describe(rejection, bytes)
              + " (To skip bad rows, SET "
              + PropertyNames.SKIPPING_FLAG
              + "=on or give the table "
              + PropertyNames.SKIPPING
              + ".)");
    }
    if (policy == BadRowPolicy.KEEP) {
      new BadRecord(rejection, bytes, settings.showsText())
          .keepIn(keptIn, row, file, locator.offsetOf(rejection));
      return true;
    }
    droppedRows++;
    droppedBytes += rejection.to - rejection.from;
    if (settings.takeExample()) {
      log.warn("Skipped a bad JSON record " + describe(rejection, bytes));
    }
    if (droppedRows > maxDropped) {
      throw new BadRecordException(
          "More than "
              + maxDropped
              + " bad rows in one split, the limit set by "
              + PropertyNames.MAX_BAD_ROWS
              + ". The last is "
              + describe(rejection, bytes));
    }
    return false;
  }

  /** Reports what has been dropped since the last report. */
  public void report() {
    if (droppedRows > 0) {
      log.countDropped(droppedRows, droppedBytes);
      log.warn(
          "Skipped "
              + droppedRows
              + (droppedRows == 1 ? " bad row (" : " bad rows (")
              + droppedBytes
              + " bytes) in "
              + Excerpts.printable(file)
              + ". SET "
              + PropertyNames.DEBUG_ROWS
              + "=10 prints examples.");
    }
    droppedRows = 0;
    droppedBytes = 0;
  }

  private String describe(Rejection rejection, byte[] bytes) throws IOException {
    return "in "
        + Excerpts.printable(file)
        + " at offset "
        + locator.offsetOf(rejection)
        + ": "
        + new BadRecord(rejection, bytes, settings.showsText()).describe();
  }
}
