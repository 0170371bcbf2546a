package dev.forager.json.internal.frame;

import dev.forager.core.internal.property.JsonProperties;
import dev.forager.core.internal.text.Excerpts;
import java.io.IOException;

/** Text that may hide any number of rows, such as a record that is too long to hold. */
public final class UnframableException extends IOException {
  private static final long serialVersionUID = 1L;
  private static final String RAISE_LIMIT =
      "raise " + JsonProperties.MAX_RECORD_BYTES + " if that is intended";

  private final long offset;

  private UnframableException(long offset, String message) {
    super(message);
    this.offset = offset;
  }

  static UnframableException forLimit(long offset, int limit) {
    return new UnframableException(offset, longerThan(limit) + RAISE_LIMIT);
  }

  static UnframableException forHeap(long offset, int seen, int wanted) {
    return new UnframableException(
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

  static UnframableException forEntries(long offset, String column, int limit) {
    return new UnframableException(
        offset,
        "column "
            + Excerpts.printable(column)
            + ": the entries of a record's arrays and maps take more than "
            + limit
            + " bytes of memory; declare fewer fields, or "
            + RAISE_LIMIT);
  }

  static UnframableException forHeapOfValues(long offset, int limit) {
    return new UnframableException(
        offset,
        "the Java heap has no room for a record's values, which may take up to "
            + limit
            + " bytes of memory, so give the task more");
  }

  static UnframableException forOpenComment(long offset) {
    return new UnframableException(
        offset,
        "a comment is not closed, so there is no telling which records it hides; if comments span lines, set "
            + JsonProperties.FRAMING
            + "=documents");
  }

  static UnframableException forDeepPrefix(long offset) {
    return new UnframableException(
        offset,
        JsonProperties.LINE_PREFIX
            + " repeats a group too often for Java's stack; repeat a class such as [^{] instead");
  }

  public long offset() {
    return offset;
  }
}
