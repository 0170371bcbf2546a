package dev.forager.json.internal.decode;

import dev.forager.json.internal.value.Problem;

/** A well-formed value that does not fit, and where it lies in the read buffer. */
public final class Mismatch {
  /** The column's path, or empty for the record itself. */
  public final String path;

  public final String expected;
  public final Problem problem;
  public final int from;
  public final int to;

  Mismatch(String path, String expected, Problem problem, int from, int to) {
    this.path = path;
    this.expected = expected;
    this.problem = problem;
    this.from = from;
    this.to = to;
  }
}
