package dev.forager.json.internal.engine;

/** A value that could not be read back as it is, and so is not written. */
public final class UnwritableException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final String path;
  private final String reason;

  public UnwritableException(String reason) {
    this("", reason);
  }

  private UnwritableException(String path, String reason) {
    super(
        "Cannot write " + (path.isEmpty() ? "a value" : "column " + path) + " as JSON: " + reason);
    this.path = path;
    this.reason = reason;
  }

  /** The same fault, seen from the column or field that holds the value. */
  public UnwritableException within(String name) {
    return new UnwritableException(path.isEmpty() ? name : name + "." + path, reason);
  }
}
