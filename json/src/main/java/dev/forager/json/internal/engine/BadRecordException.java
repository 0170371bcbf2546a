package dev.forager.json.internal.engine;

import java.io.IOException;

/** A bad record that fails its query. */
public final class BadRecordException extends IOException {
  private static final long serialVersionUID = 1L;

  public BadRecordException(String message) {
    super(message);
  }
}
