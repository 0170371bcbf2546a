package dev.forager.json.internal.badrow;

import dev.forager.json.internal.frame.Rejection;
import java.io.IOException;

/** Where a reader reports what it passed over. */
public interface ReadLog {
  void countDropped(long rows, long bytes);

  void warn(String message);

  /** Returns true to deal with a bad record in place of the table's policy. */
  default boolean takes(String file, Rejection rejection, byte[] bytes, BadRows.Locator locator)
      throws IOException {
    return false;
  }
}
