package dev.forager.lake.internal.handler;

import dev.forager.common.internal.rows.CarriedRow;
import java.io.Closeable;
import java.io.IOException;

/** Writes one task's rows. Closed without {@link #finish}, it only lets go of what it holds. */
public interface TaskWriter extends Closeable {
  void write(CarriedRow row) throws IOException;

  void finish() throws IOException;
}
