package dev.forager.json.internal.hive;

import dev.forager.common.internal.hive.ClientLog;
import dev.forager.json.internal.engine.CutValues;
import dev.forager.json.internal.engine.ReadLog;
import dev.forager.json.internal.engine.SkippedRows;
import java.util.function.Consumer;
import java.util.function.ObjLongConsumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.Reporter;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Reports to a job's counters and its log. */
public final class JobLog implements ReadLog {
  public static final String COUNTER_GROUP = "Forager";
  public static final String BAD_ROWS = "BAD_ROWS_SKIPPED";
  public static final String BAD_BYTES = "BAD_BYTES_SKIPPED";

  public static final String CUT_VALUES = "VALUES_CUT";
  private static final Logger TASK_LOG = LoggerFactory.getLogger("dev.forager.json");

  private final ObjLongConsumer<String> counters;
  private final Consumer<Object> log;

  private JobLog(ObjLongConsumer<String> counters, Consumer<Object> log) {
    this.counters = counters;
    this.log = log;
  }

  /** Takes what adds an amount to the counter of a given name in {@link #COUNTER_GROUP}. */
  public static JobLog ofTask(ObjLongConsumer<String> counters) {
    return new JobLog(counters, message -> TASK_LOG.warn("Forager: {}", message));
  }

  public static JobLog of(Reporter reporter) {
    Reporter counters = reporter == null ? Reporter.NULL : reporter;
    return ofTask((name, amount) -> counters.incrCounter(COUNTER_GROUP, name, amount));
  }

  /** A fetch has no counters, nor has a SerDe. */
  public static JobLog ofFetch(Configuration statement) {
    return new JobLog((name, amount) -> {}, message -> ClientLog.warn(statement, message));
  }

  @Override
  public void skipped(SkippedRows skipped) {
    counters.accept(BAD_ROWS, skipped.count());
    counters.accept(BAD_BYTES, skipped.bytes());
    log.accept(skipped);
  }

  @Override
  public void cut(CutValues values) {
    counters.accept(CUT_VALUES, values.count());
    log.accept(values);
  }

  @Override
  public void warn(String message) {
    log.accept(message);
  }
}
