package dev.forager.common.internal.scan;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.ql.exec.Utilities;

/**
 * What the scans of one statement agree on. Hive plans each vertex or job apart, but all in one
 * JVM. Nothing there tells of a statement's end, so only the latest are remembered.
 */
public final class StatementState {
  private static final int REMEMBERED = 256;
  private static final Map<List<String>, Object> AGREED = new LinkedHashMap<>(16, 0.75f, true);

  private StatementState() {}

  /** Returns what the statement's first scan of the subject has offered. */
  public static synchronized <T> T agreeOn(
      Configuration job, String subject, Class<T> type, T offer) {
    String statement = job.get("hive.query.id", "");
    if (statement.isEmpty() || Utilities.getPlanPath(job) == null) {
      return offer;
    }
    List<String> key = Arrays.asList(statement, type.getName(), subject);
    T agreed = type.cast(AGREED.computeIfAbsent(key, first -> offer));
    if (AGREED.size() > REMEMBERED) {
      AGREED.remove(AGREED.keySet().iterator().next());
    }
    return agreed;
  }
}
