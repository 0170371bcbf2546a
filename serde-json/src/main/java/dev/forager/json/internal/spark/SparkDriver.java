package dev.forager.json.internal.spark;

import dev.forager.json.internal.hive.JobLog;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import org.apache.commons.lang3.SerializationUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.SparkContext;
import org.apache.spark.SparkContext$;
import org.apache.spark.TaskContext;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerJobEnd;
import org.apache.spark.util.LongAccumulator;
import org.slf4j.LoggerFactory;

/**
 * What tasks need of Spark's driver: its time zone, and accumulators for what they skip and cut.
 * The driver logs what each job has added to those.
 */
public final class SparkDriver extends SparkListener {
  private static final String ACCUMULATOR = "forager.spark." + "accumulator.";

  private static SparkDriver current;

  private final SparkContext context;
  private final Map<String, LongAccumulator> counters = new LinkedHashMap<>();
  private final Map<String, String> forTasks = new HashMap<>();
  private final Map<String, Long> reported = new HashMap<>();

  private SparkDriver(SparkContext context) {
    this.context = context;
    for (String name : Arrays.asList(JobLog.BAD_ROWS, JobLog.BAD_BYTES, JobLog.CUT_VALUES)) {
      LongAccumulator counter = context.longAccumulator(JobLog.COUNTER_GROUP + " " + name);
      counters.put(name, counter);
      forTasks.put(
          ACCUMULATOR + name,
          Base64.getEncoder().encodeToString(SerializationUtils.serialize(counter)));
    }
  }

  /**
   * Does nothing in a task. A write opens no SerDe with its configuration, but copies the context's
   * after the metastore's client has opened one.
   */
  public static void informTasks(Configuration statement) {
    if (TaskContext.get() != null || SparkContext$.MODULE$.getActive().isEmpty()) {
      return;
    }
    SparkDriver driver = of(SparkContext$.MODULE$.getActive().get());
    for (Configuration conf : Arrays.asList(statement, driver.context.hadoopConfiguration())) {
      driver.forTasks.forEach(conf::set);
      conf.set(SparkTimes.DRIVER_ZONE, ZoneId.systemDefault().getId());
    }
  }

  private static synchronized SparkDriver of(SparkContext context) {
    if (current == null || !current.context.equals(context)) {
      current = new SparkDriver(context);
      context.addSparkListener(current);
    }
    return current;
  }

  /** An accumulator joins the task that deserializes it. */
  public static JobLog logOfTask(Configuration statement) {
    return JobLog.ofTask(
        (name, amount) ->
            Optional.ofNullable(statement.get(ACCUMULATOR + name))
                .ifPresent(
                    text ->
                        SerializationUtils.<LongAccumulator>deserialize(
                                Base64.getDecoder().decode(text))
                            .add(amount)));
  }

  @Override
  public void onJobEnd(SparkListenerJobEnd job) {
    StringJoiner added = new StringJoiner(", ");
    counters.forEach(
        (name, counter) -> {
          long total = counter.sum();
          long before = reported.getOrDefault(name, 0L);
          reported.put(name, total);
          if (total > before) {
            added.add(name + ": " + (total - before));
          }
        });
    if (added.length() > 0) {
      LoggerFactory.getLogger("dev.forager.json")
          .warn("Forager: {}. The executors' logs name the files", added);
    }
  }
}
