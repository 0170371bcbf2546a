package dev.forager.lake.internal;

/** Words a failure for a user who will see no stack trace. */
public final class FailureMessages {
  private FailureMessages() {}

  /** The messages of a failure and its causes, each once. */
  public static String describe(Throwable failure) {
    StringBuilder text = new StringBuilder();
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      String message = cause.getMessage() == null ? cause.toString() : cause.getMessage();
      if (text.indexOf(message) < 0) {
        text.append(text.length() == 0 ? "" : ": ").append(message);
      }
    }
    return text.toString();
  }
}
