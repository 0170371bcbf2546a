package dev.forager.json.internal.engine;

/** A value that could not be read back as it is, and so is not written. */
public final class UnwritableException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final String path;
  private final String reason;

  public UnwritableException(String reason) {
    this("", reason);
  }

  /** For a table that can only be read. */
  public static UnwritableException ofTable(String reason) {
    return new UnwritableException(
        "this table's rows", "", reason + ". Write to a table without that property");
  }

  private UnwritableException(String path, String reason) {
    this(path.isEmpty() ? "a value" : "column " + path, path, reason);
  }

  private UnwritableException(String subject, String path, String reason) {
    super("Cannot write " + subject + " as JSON: " + reason);
    this.path = path;
    this.reason = reason;
  }

  /** The same fault, seen from the column or field that holds the value. */
  public UnwritableException within(String name) {
    return new UnwritableException(path.isEmpty() ? name : name + "." + path, reason);
  }
}
