package dev.forager.iceberg.internal.read;

import java.io.Closeable;
import java.io.IOException;

/** Fills a batch with the declared columns that a range of a data file has. */
interface DataFileColumns extends Closeable {
  /** Whether the file has a field that the batch needs. */
  boolean has(int fieldId);

  /** Fills the batch's first rows, and returns their number, which is zero at the end. */
  int read() throws IOException;

  /** The position in the whole file of a row among those read last. */
  long positionOf(int row);
}
