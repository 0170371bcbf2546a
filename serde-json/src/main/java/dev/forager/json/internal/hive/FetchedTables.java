package dev.forager.json.internal.hive;

import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;

/**
 * Carries a table from its SerDe to its readers where there is no plan to look it up in. A fetch
 * initializes the SerDe with the very JobConf object that it later opens readers with.
 */
public final class FetchedTables {
  private static final Map<Configuration, HiveTable> BY_JOB =
      Collections.synchronizedMap(new WeakHashMap<>());

  private FetchedTables() {}

  public static void remember(Configuration job, HiveTable table) {
    if (job instanceof JobConf) {
      BY_JOB.put(job, table);
    }
  }

  public static Optional<HiveTable> of(JobConf job) {
    return Optional.ofNullable(BY_JOB.get(job));
  }
}
