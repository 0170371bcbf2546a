package dev.forager.cli.internal;

import dev.forager.core.internal.text.Plurals;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.Locale;

/** One line on standard error that is rewritten as work goes on, if that is a terminal. */
final class Progress implements AutoCloseable {
  private static final Duration PAUSE = Duration.ofMillis(100);

  private final boolean isShown = Terminals.standardError();
  private final PrintWriter err;
  private final long totalBytes;
  private long dueAt = System.nanoTime();

  Progress(PrintWriter err, long totalBytes) {
    this.err = err;
    this.totalBytes = Math.max(1, totalBytes);
  }

  void show(long bytes, long rows, long badRows) {
    if (isShown && System.nanoTime() - dueAt >= 0) {
      dueAt = System.nanoTime() + PAUSE.toNanos();
      err.format(
              Locale.ROOT,
              "%s%d%%, %s, %,d bad",
              Terminals.ERASE_LINE,
              100 * bytes / totalBytes,
              Plurals.of(rows + badRows, "row"),
              badRows)
          .flush();
    }
  }

  void warn(String message) {
    close();
    err.println("forager: " + message);
  }

  @Override
  public void close() {
    if (isShown) {
      err.append(Terminals.ERASE_LINE).flush();
    }
  }
}
