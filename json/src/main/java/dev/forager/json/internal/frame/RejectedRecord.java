package dev.forager.json.internal.frame;

import dev.forager.json.internal.decode.TypeMismatch;
import dev.forager.json.internal.syntax.SyntaxFault;

/**
 * The last bad record, as positions in the window. One instance is reused, and no text is built for
 * a record that is only counted.
 */
public final class RejectedRecord {
  /** What made the record bad. */
  public enum Cause {
    /** A syntax fault: see {@link #fault} and {@link #faultAt}. */
    SYNTAX,
    /** A value that does not fit: see {@link #mismatch}. */
    MISMATCH,
    NOT_AN_OBJECT,
    NOT_AN_ARRAY,
    UNCLOSED_ARRAY,
    UNCLOSED_OBJECT,
    NO_ROOT_ARRAY,
    NO_ROOT_STEP,
    DAMAGED_HOLDER,
    NO_PREFIX,
    ONLY_PREFIX,
    FILE_ENDS,
    LINE_ENDS
  }

  public Cause cause;
  public int from;
  public int to;
  public SyntaxFault fault;
  public int faultAt;
  public TypeMismatch mismatch;
}
