package dev.forager.core.internal.scan;

import java.io.Closeable;
import java.io.IOException;

/** Reads the rows of a split, a batch at a time. */
public interface BatchReader extends Closeable {
  /**
   * Replaces the rows in the reader's batch. Returns how many it has filled, which is 0 only at the
   * end.
   */
  int read() throws IOException;
}
