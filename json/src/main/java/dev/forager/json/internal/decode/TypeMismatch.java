package dev.forager.json.internal.decode;

import dev.forager.json.internal.value.ValueProblem;

/** A well-formed value that does not fit, and where it lies in the read buffer. */
public final class TypeMismatch {
  /** The column's path, or empty for the record itself. */
  public final String path;

  public final String expected;
  public final ValueProblem problem;
  public final int from;
  public final int to;

  TypeMismatch(String path, String expected, ValueProblem problem, int from, int to) {
    this.path = path;
    this.expected = expected;
    this.problem = problem;
    this.from = from;
    this.to = to;
  }
}
