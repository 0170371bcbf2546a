package dev.forager.lake.internal.read;

import java.io.Closeable;
import java.io.IOException;

/** The rows of a split. */
public interface Rows extends Closeable {
  /** Fills the batch that it was opened with, which is clear. Returns false if no row was left. */
  boolean read() throws IOException;
}
