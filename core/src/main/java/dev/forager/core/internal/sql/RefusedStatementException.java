package dev.forager.core.internal.sql;

/**
 * A statement that the dialect understands and will not run. The message is meant for its author.
 */
public final class RefusedStatementException extends IllegalArgumentException {
  private static final long serialVersionUID = 1L;

  public RefusedStatementException(String message) {
    super(message);
  }
}
