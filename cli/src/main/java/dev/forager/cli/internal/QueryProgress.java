package dev.forager.cli.internal;

import dev.forager.core.internal.text.Plurals;
import java.io.PrintWriter;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.TimeUnit;
import org.apache.commons.lang3.math.NumberUtils;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.StorageStatistics;
import org.apache.hive.jdbc.HiveStatement;
import org.apache.hive.jdbc.logs.InPlaceUpdateStream;
import org.apache.hive.service.rpc.thrift.TProgressUpdateResp;

/** A line on the terminal that shows how a statement is getting on, once it has taken a while. */
final class QueryProgress implements InPlaceUpdateStream, AutoCloseable {
  private static final long QUIET_MILLIS = 2000;
  private static final long PAUSE_MILLIS = 250;

  private final PrintWriter err;
  private final Timer timer = new Timer("forager-progress", true);
  private final EventNotifier notifier = new EventNotifier();
  private final long startedAt = System.nanoTime();
  private final long bytesBefore = bytesRead();
  private volatile String tasks = "";
  private String onScreen = "";
  private boolean isClosed;

  QueryProgress(PrintWriter err) {
    this.err = err;
  }

  void follow(HiveStatement statement) {
    if (!Terminals.standardError()) {
      return;
    }
    statement.setInPlaceUpdateStream(this);
    timer.schedule(
        new TimerTask() {
          @Override
          public void run() {
            show();
          }
        },
        QUIET_MILLIS,
        PAUSE_MILLIS);
  }

  private synchronized void show() {
    long megabytes = (bytesRead() - bytesBefore) / 1_000_000;
    String line =
        "Running for "
            + TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - startedAt)
            + " s"
            + tasks
            + (megabytes > 0 ? ", " + megabytes + " MB read" : "");
    if (!isClosed && !line.equals(onScreen)) {
      err.append(Terminals.ERASE_LINE).append(line).flush();
      onScreen = line;
    }
  }

  /** By the tasks of an embedded server, of which there are too few to count on. */
  private static long bytesRead() {
    StorageStatistics local = FileSystem.getGlobalStorageStatistics().get("file");
    return local == null ? 0 : local.getLong("bytesRead");
  }

  /** Tez reports a row for each vertex. */
  @Override
  public void update(TProgressUpdateResp report) {
    if (report != null && report.getRowsSize() > 0 && report.getHeaderNames().contains("TOTAL")) {
      tasks =
          ", "
              + sum(report, "COMPLETED")
              + " of "
              + Plurals.of(sum(report, "TOTAL"), "task")
              + " done";
    }
  }

  private static long sum(TProgressUpdateResp report, String column) {
    int index = report.getHeaderNames().indexOf(column);
    // A vertex that has not been sized has -1 tasks.
    return report.getRows().stream()
        .mapToLong(vertex -> Math.max(0, NumberUtils.toLong(vertex.get(index).strip())))
        .sum();
  }

  @Override
  public EventNotifier getEventNotifier() {
    return notifier;
  }

  synchronized void erase() {
    if (!isClosed) {
      isClosed = true;
      timer.cancel();
      if (!onScreen.isEmpty()) {
        err.append(Terminals.ERASE_LINE).flush();
      }
    }
  }

  @Override
  public void close() {
    erase();
  }
}
