package dev.forager.core.internal;

/** A table definition that Forager cannot work with. The message is meant for the table's owner. */
public final class InvalidTableException extends IllegalArgumentException {
  private static final long serialVersionUID = 1L;

  public InvalidTableException(String message) {
    super(message);
  }
}
