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
            + rejection.mismatch.problem.remark();
      case SYNTAX:
        return rejection.fault.description();
      case NOT_AN_OBJECT:
        return "expected an object in an array of records";
      default:
        return reason();
    }
  }

  /** What sets this record apart from others of its {@link #kind}. */
  public String sample() {
    String record = Excerpts.of(bytes, rejection.from, rejection.to, VALUE_EXCERPT);
    switch (rejection.cause) {
      case MISMATCH:
        return "found " + value(rejection.mismatch.from, rejection.mismatch.to);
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
    switch (rejection.cause) {
      case MISMATCH:
        return mismatch(rejection.mismatch);
      case SYNTAX:
        return syntax();
      case NOT_AN_OBJECT:
        return "found "
            + value(rejection.from, rejection.to)
            + " in an array of records, expected an object";
      case UNCLOSED_ARRAY:
        return "the array of records is never closed, so the file or line may be cut";
      case NO_ROOT_ARRAY:
        return "the top-level object has no array under the key that "
            + JsonProperties.ROOT
            + " names";
      case FILE_ENDS:
        return "the file ends inside the record";
      case LINE_ENDS:
        return "the line ends inside the record; if records span lines, set "
            + JsonProperties.FRAMING
            + "=documents";
    }
    throw new AssertionError(rejection.cause);
  }

  private static String place(TypeMismatch mismatch) {
    return mismatch.path.isEmpty() ? "" : "column " + Excerpts.printable(mismatch.path) + ": ";
  }

  private String mismatch(TypeMismatch mismatch) {
    String remark =
        mismatch.problem.remark().isEmpty()
            ? "; " + JsonProperties.ON_MISMATCH + "=null would read it as NULL"
            : mismatch.problem.remark();
    return place(mismatch)
        + "found "
        + value(mismatch.from, mismatch.to)
        + ", expected "
        + mismatch.expected
        + remark;
  }

  private String faultyText() {
    int at = rejection.faultAt;
    int end = at < rejection.to ? rejection.to : at + 1;
    String found = showsText ? "'" + Excerpts.of(bytes, at, end, 12) + "'" : "other text";
    return "found " + found + " " + (at - rejection.from) + " bytes in";
  }

  private String syntax() {
    // UTF-16 without a byte order mark shows as zero bytes.
    String remark =
        bytes[rejection.faultAt] == 0 || !Utf8.isValid(bytes, rejection.from, rejection.to)
            ? "; if the file is not UTF-8, name its charset in " + JsonProperties.ENCODING
            : "";
    return faultyText() + ", " + rejection.fault.description() + remark;
  }

  private String value(int from, int to) {
    if (showsText) {
      return Excerpts.of(bytes, from, to, VALUE_EXCERPT);
    }
    switch (bytes[from]) {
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
