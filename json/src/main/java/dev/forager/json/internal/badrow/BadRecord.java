package dev.forager.json.internal.badrow;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.forager.core.internal.bytes.Utf8;
import dev.forager.core.internal.column.BytesColumn;
import dev.forager.core.internal.column.Column;
import dev.forager.core.internal.column.LongColumn;
import dev.forager.core.internal.column.StructColumn;
import dev.forager.core.internal.property.JsonProperties;
import dev.forager.core.internal.property.Settings;
import dev.forager.core.internal.text.Excerpts;
import dev.forager.json.internal.decode.TypeMismatch;
import dev.forager.json.internal.frame.RejectedRecord;
import dev.forager.json.internal.frame.RejectedRecord.Cause;

/** A rejected record in words. It refers into the read buffer, so it must be used at once. */
public final class BadRecord {
  private static final int VALUE_EXCERPT = 60;
  private static final int RECORD_EXCERPT = 160;

  private final RejectedRecord rejection;
  private final byte[] bytes;
  private final boolean showsText;

  public BadRecord(RejectedRecord rejection, byte[] bytes, boolean showsText) {
    this.rejection = rejection;
    this.bytes = bytes;
    this.showsText = showsText;
  }

  /** The reason and an excerpt of the record. */
  public String describe() {
    if (!showsText) {
      return reason() + ". The text is withheld by " + Settings.SHOW_TEXT + ".";
    }
    return rejection.from == rejection.to
        ? reason() + "."
        : reason()
            + ". Record: "
            + Excerpts.of(bytes, rejection.from, rejection.to, RECORD_EXCERPT);
  }

  /** The column and the reason, in words that all records with the same fault share. */
  public String kind() {
    switch (rejection.cause) {
      case MISMATCH:
        return place(rejection.mismatch)
            + "expected "
            + rejection.mismatch.expected
            + Cures.of(rejection, bytes);
      case SYNTAX:
        return rejection.fault.description() + Cures.of(rejection, bytes);
      case NOT_AN_OBJECT:
      case NOT_AN_ARRAY:
        return expectedRecord() + " among the records" + Cures.of(rejection, bytes);
      default:
        return reason();
    }
  }

  /** What sets this record apart from others of its {@link #kind}. */
  public String sample() {
    String record = Excerpts.of(bytes, rejection.from, rejection.to, VALUE_EXCERPT);
    switch (rejection.cause) {
      case MISMATCH:
        return "found " + mismatchedValue();
      case SYNTAX:
        return faultyText() + ": " + record;
      default:
        return record;
    }
  }

  /** Fills the column that keeps bad rows. A null file leaves the file and the offset NULL. */
  public void keepIn(StructColumn column, int row, String file, long offset) {
    column.isNull[row] = false;
    if (file != null) {
      set(column.parts[0], row, file);
      ((LongColumn) column.parts[1]).set(row, offset);
    }
    set(column.parts[2], row, reason());
    if (showsText) {
      set(column.parts[3], row, Utf8.decode(bytes, rejection.from, rejection.to));
    }
  }

  private static void set(Column column, int row, String text) {
    byte[] utf8 = text.getBytes(UTF_8);
    ((BytesColumn) column).set(row, utf8, 0, utf8.length);
  }

  private String reason() {
    return problem() + Cures.of(rejection, bytes);
  }

  private String problem() {
    switch (rejection.cause) {
      case MISMATCH:
        return place(rejection.mismatch)
            + "found "
            + mismatchedValue()
            + ", expected "
            + rejection.mismatch.expected;
      case SYNTAX:
        return faultyText() + ", " + rejection.fault.description();
      case NOT_AN_OBJECT:
      case NOT_AN_ARRAY:
        return "found "
            + value(bytes, rejection.from, rejection.to)
            + " among the records, "
            + expectedRecord();
      case UNCLOSED_ARRAY:
        return "the array of records is never closed, so the file or line may be cut";
      case UNCLOSED_OBJECT:
        return "the object around the records is never closed, so the file or line may be cut";
      case NO_ROOT_ARRAY:
        return "the top-level object has no array under the key that "
            + JsonProperties.ROOT
            + " names; a path such as $.key or $.key.* also takes an object";
      case NO_ROOT_STEP:
        return "the next step of the path in " + JsonProperties.ROOT + " finds no object or array";
      case DAMAGED_HOLDER:
        return "the object around this record is cut or damaged before a key that a ^ path reads";
      case NO_PREFIX:
        return "the start of the line does not match " + JsonProperties.LINE_PREFIX;
      case ONLY_PREFIX:
        return "no record follows what " + JsonProperties.LINE_PREFIX + " matches";
      case FILE_ENDS:
        return "the file ends inside the record";
      case LINE_ENDS:
        return "the line ends inside the record; if records span lines, set "
            + JsonProperties.FRAMING
            + "=documents";
    }
    throw new AssertionError(rejection.cause);
  }

  private String expectedRecord() {
    return rejection.cause == Cause.NOT_AN_OBJECT ? "expected an object" : "expected an array";
  }

  private static String place(TypeMismatch mismatch) {
    return mismatch.path.isEmpty() ? "" : "column " + Excerpts.printable(mismatch.path) + ": ";
  }

  private String mismatchedValue() {
    return value(rejection.mismatch.bytes, rejection.mismatch.from, rejection.mismatch.to);
  }

  private String faultyText() {
    int at = rejection.faultAt;
    int end = at < rejection.to ? rejection.to : at + 1;
    String found = showsText ? "'" + Excerpts.of(bytes, at, end, 12) + "'" : "other text";
    return "found " + found + " " + (at - rejection.from) + " bytes in";
  }

  private String value(byte[] text, int from, int to) {
    if (showsText) {
      return Excerpts.of(text, from, to, VALUE_EXCERPT);
    }
    switch (text[from]) {
      case '"':
        return "a string";
      case '{':
        return "an object";
      case '[':
        return "an array";
      case 't':
      case 'f':
        return "a boolean";
      case 'n':
        return "null";
      default:
        return "a number";
    }
  }
}
