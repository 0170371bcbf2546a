package dev.forager.common.internal.hive;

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
public final class FetchedTables<T> {
  private final Map<Configuration, T> byJob = Collections.synchronizedMap(new WeakHashMap<>());

  public void remember(Configuration job, T table) {
    if (job instanceof JobConf) {
      byJob.put(job, table);
    }
  }

  public Optional<T> of(JobConf job) {
    return Optional.ofNullable(byJob.get(job));
  }
}
