package dev.forager.json.internal.frame;

import dev.forager.core.internal.property.JsonProperties;
import java.io.IOException;

/** A record or a discarded stretch that is too long to hold. It may hide any number of rows. */
public final class TooLongException extends IOException {
  private static final long serialVersionUID = 1L;

  private final long offset;

  private TooLongException(long offset, int passed, String advice) {
    super(
        "a record, or the text discarded after a fault, is longer than "
            + passed
            + " bytes; "
            + advice);
    this.offset = offset;
  }

  static TooLongException forLimit(long offset, int limit) {
    return new TooLongException(
        offset, limit, "raise " + JsonProperties.MAX_RECORD_BYTES + " if that is intended");
  }

  static TooLongException forHeap(long offset, int seen, int wanted) {
    return new TooLongException(
        offset,
        seen,
        "the Java heap has no room for a buffer of "
            + wanted
            + " bytes, so give the task more memory or lower "
            + JsonProperties.MAX_RECORD_BYTES);
  }

  public long offset() {
    return offset;
  }
}
