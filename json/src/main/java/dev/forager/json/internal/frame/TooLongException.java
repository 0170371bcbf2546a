package dev.forager.json.internal.frame;

import dev.forager.core.internal.property.JsonProperties;
import dev.forager.core.internal.text.Excerpts;
import java.io.IOException;

/** A record or a discarded stretch that is too long to hold. It may hide any number of rows. */
public final class TooLongException extends IOException {
  private static final long serialVersionUID = 1L;
  private static final String RAISE_LIMIT =
      "raise " + JsonProperties.MAX_RECORD_BYTES + " if that is intended";

  private final long offset;

  private TooLongException(long offset, String message) {
    super(message);
    this.offset = offset;
  }

  static TooLongException forLimit(long offset, int limit) {
    return new TooLongException(offset, longerThan(limit) + RAISE_LIMIT);
  }

  static TooLongException forHeap(long offset, int seen, int wanted) {
    return new TooLongException(
        offset,
        longerThan(seen)
            + "the Java heap has no room for a buffer of "
            + wanted
            + " bytes, so give the task more memory or lower "
            + JsonProperties.MAX_RECORD_BYTES);
  }

  private static String longerThan(int bytes) {
    return "a record, or the text discarded after a fault, is longer than " + bytes + " bytes; ";
  }

  static TooLongException forEntries(long offset, String column, int limit) {
    return new TooLongException(
        offset,
        "column "
            + Excerpts.printable(column)
            + ": the entries of a record's arrays and maps take more than "
            + limit
            + " bytes of memory; declare fewer fields, or "
            + RAISE_LIMIT);
  }

  static TooLongException forHeapOfValues(long offset, int limit) {
    return new TooLongException(
        offset,
        "the Java heap has no room for a record's values, which may take up to "
            + limit
            + " bytes of memory, so give the task more");
  }

  public long offset() {
    return offset;
  }
}
