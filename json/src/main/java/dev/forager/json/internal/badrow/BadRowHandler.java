package dev.forager.json.internal.badrow;

import dev.forager.core.internal.column.StructColumn;
import dev.forager.core.internal.property.JsonProperties;
import dev.forager.core.internal.property.Settings;
import dev.forager.core.internal.text.Excerpts;
import dev.forager.json.internal.decode.RecordDecoder;
import dev.forager.json.internal.engine.BadRecordException;
import dev.forager.json.internal.engine.QuerySettings;
import dev.forager.json.internal.engine.ReadLog;
import dev.forager.json.internal.engine.SkippedRows;
import dev.forager.json.internal.frame.RejectedRecord;
import dev.forager.json.internal.table.JsonTable;
import java.io.IOException;

/** Applies a policy to the bad records of one split, and counts what it drops. */
public final class BadRowHandler {
  /** Finds a rejected record's offset in its file, which can be costly. */
  public interface Locator {
    long offsetOf(RejectedRecord rejection) throws IOException;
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

  public BadRowHandler(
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
    policy = BadRowPolicy.of(table, settings);
    maxDropped = table.badRows().maxDropped();
    keptIn =
        policy == BadRowPolicy.KEEP
            ? (StructColumn) decoder.batch().column(table.badRows().column().getAsInt())
            : null;
  }

  /** Returns whether the record was kept, in {@code row}. */
  public boolean handle(RejectedRecord rejection, byte[] bytes, int row) throws IOException {
    if (log instanceof BadRowTally) {
      ((BadRowTally) log).add(file, rejection, bytes, locator);
      return false;
    }
    if (policy == BadRowPolicy.FAIL) {
      throw new BadRecordException(
          "Bad JSON record "
              + describe(rejection, bytes)
              + " (To skip bad rows, SET "
              + Settings.SKIPPING
              + "=on or give the table "
              + JsonProperties.SKIPPING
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
              + JsonProperties.MAX_BAD_ROWS
              + ". The last is "
              + describe(rejection, bytes));
    }
    return false;
  }

  /** Reports what has been dropped since the last report. */
  public void report() {
    if (droppedRows > 0) {
      log.skipped(new SkippedRows(file, droppedRows, droppedBytes));
    }
    droppedRows = 0;
    droppedBytes = 0;
  }

  private String describe(RejectedRecord rejection, byte[] bytes) throws IOException {
    return "in "
        + Excerpts.printable(file)
        + " at offset "
        + locator.offsetOf(rejection)
        + ": "
        + new BadRecord(rejection, bytes, settings.showsText()).describe();
  }
}
