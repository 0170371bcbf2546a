package dev.forager.json.internal.hive;

import dev.forager.json.internal.badrow.ReadLog;
import java.util.function.ObjLongConsumer;
import org.apache.hadoop.mapred.Reporter;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Reports to a job's counters and its log. */
public final class JobLog implements ReadLog {
  public static final String COUNTER_GROUP = "Forager";
  public static final String BAD_ROWS = "BAD_ROWS_SKIPPED";
  public static final String BAD_BYTES = "BAD_BYTES_SKIPPED";

  private static final Logger TASK_LOG = LoggerFactory.getLogger("dev.forager.json");

  /** The one logger that HiveServer2 passes on to a client at its default level. */
  private static final Logger OPERATION_LOG = LoggerFactory.getLogger("SessionState");

  private final ObjLongConsumer<String> counters;
  private final Logger log;

  private JobLog(ObjLongConsumer<String> counters, Logger log) {
    this.counters = counters;
    this.log = log;
  }

  /** Takes what adds an amount to the counter of a given name in {@link #COUNTER_GROUP}. */
  public static JobLog ofTask(ObjLongConsumer<String> counters) {
    return new JobLog(counters, TASK_LOG);
  }

  public static JobLog of(Reporter reporter, boolean isFetch) {
    Reporter counters = reporter == null ? Reporter.NULL : reporter;
    return new JobLog(
        (name, amount) -> counters.incrCounter(COUNTER_GROUP, name, amount),
        isFetch ? OPERATION_LOG : TASK_LOG);
  }

  @Override
  public void countDropped(long rows, long bytes) {
    counters.accept(BAD_ROWS, rows);
    counters.accept(BAD_BYTES, bytes);
  }

  @Override
  public void warn(String message) {
    log.warn("Forager: {}", message);
  }
}
