package dev.forager.output.internal;

import dev.forager.common.internal.TableProperties;
import java.util.HashMap;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;

/** Reads a job's configuration as if it were a table's properties. */
public final class JobProperties {
  private JobProperties() {}

  public static TableProperties of(Configuration job) {
    Map<String, String> values = new HashMap<>();
    for (Map.Entry<String, String> entry : job) {
      values.put(entry.getKey(), entry.getValue());
    }
    return new TableProperties(values);
  }
}
