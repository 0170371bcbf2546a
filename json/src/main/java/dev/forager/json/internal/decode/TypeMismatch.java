package dev.forager.json.internal.decode;

import dev.forager.json.internal.value.ValueProblem;

/** A well-formed value that does not fit, and where it lies. */
public final class TypeMismatch {
  /** The column's path, or empty for the record itself. */
  public final String path;

  public final String expected;
  public final ValueProblem problem;

  /** The read buffer, or the text into which the value was rewritten. */
  public final byte[] bytes;

  public final int from;
  public final int to;

  /** Its index in the text of the object that is being decoded. */
  int position;

  TypeMismatch(String path, String expected, ValueProblem problem, byte[] bytes, int from, int to) {
    this.path = path;
    this.expected = expected;
    this.problem = problem;
    this.bytes = bytes;
    this.from = from;
    this.to = to;
    position = from;
  }
}
