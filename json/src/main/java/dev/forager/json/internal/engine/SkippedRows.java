package dev.forager.json.internal.engine;

import dev.forager.core.internal.property.Settings;
import dev.forager.core.internal.text.Excerpts;
import dev.forager.core.internal.text.Plurals;

/** The bad rows that a reader has dropped from one split. */
public final class SkippedRows implements CountedLoss {
  private final String file;
  private final long rows;
  private final long bytes;

  public SkippedRows(String file, long rows, long bytes) {
    this.file = file;
    this.rows = rows;
    this.bytes = bytes;
  }

  @Override
  public long count() {
    return rows;
  }

  @Override
  public String describe(long total) {
    return "Skipped " + Plurals.of(total, "bad row");
  }

  public long bytes() {
    return bytes;
  }

  @Override
  public String toString() {
    return "Skipped "
        + rows
        + (rows == 1 ? " bad row (" : " bad rows (")
        + bytes
        + " bytes) in "
        + Excerpts.printable(file)
        + ". SET "
        + Settings.DEBUG_ROWS
        + "=10 prints examples.";
  }
}
