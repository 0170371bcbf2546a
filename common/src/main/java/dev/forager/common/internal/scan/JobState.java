package dev.forager.common.internal.scan;

import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.apache.hadoop.conf.Configuration;

/**
 * What the readers of one task or fetch share. Hive makes each of them apart, and all that they
 * have in common is the identity of their configuration. No value may refer to that, or it would
 * never be let go.
 */
public final class JobState {
  private static final Map<Configuration, Map<Class<?>, Object>> BY_JOB =
      Collections.synchronizedMap(new WeakHashMap<>());

  private JobState() {}

  public static <T> T shared(Configuration job, Class<T> type, Supplier<T> create) {
    return type.cast(of(job).computeIfAbsent(type, absent -> create.get()));
  }

  static <T> void put(Configuration job, Class<T> type, T value) {
    of(job).put(type, value);
  }

  static <T> Optional<T> find(Configuration job, Class<T> type) {
    return Optional.ofNullable(type.cast(of(job).get(type)));
  }

  private static Map<Class<?>, Object> of(Configuration job) {
    return BY_JOB.computeIfAbsent(job, absent -> new ConcurrentHashMap<>());
  }
}
