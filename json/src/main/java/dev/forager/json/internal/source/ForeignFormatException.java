package dev.forager.json.internal.source;

import java.io.IOException;

/** A file is of a known format that is not JSON. */
public final class ForeignFormatException extends IOException {
  private static final long serialVersionUID = 1L;

  ForeignFormatException(String message) {
    super(message);
  }
}
