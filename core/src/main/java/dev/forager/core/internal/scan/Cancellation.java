package dev.forager.core.internal.scan;

import java.io.IOException;

/** Engines stop a task by interrupting its thread. Hive looks only every thousand batches or so. */
public final class Cancellation {
  private Cancellation() {}

  /** Hive would take an InterruptedIOException for the end of the rows in places. */
  public static void check() throws IOException {
    if (Thread.currentThread().isInterrupted()) {
      throw new IOException("The task was told to stop");
    }
  }
}
