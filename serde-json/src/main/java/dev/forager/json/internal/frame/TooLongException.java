package dev.forager.json.internal.frame;

import dev.forager.json.internal.table.PropertyNames;
import java.io.IOException;

/** A record or a discarded stretch that passes the limit. It may hide any number of rows. */
public final class TooLongException extends IOException {
  private static final long serialVersionUID = 1L;

  private final long offset;

  TooLongException(long offset, int limit) {
    super(
        "a record, or the text discarded after a fault, is longer than "
            + limit
            + " bytes; raise "
            + PropertyNames.MAX_RECORD_BYTES
            + " if that is intended");
    this.offset = offset;
  }

  public long offset() {
    return offset;
  }
}
