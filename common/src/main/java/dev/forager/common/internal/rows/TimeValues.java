package dev.forager.common.internal.rows;

import dev.forager.common.internal.hive.HiveVersion;
import dev.forager.core.internal.column.LongColumn;
import dev.forager.core.internal.column.TimestampColumn;
import java.util.function.IntFunction;

/** Makes the objects in which an engine takes dates and timestamps. */
public interface TimeValues {
  IntFunction<?> dates(LongColumn column);

  IntFunction<?> timestamps(TimestampColumn column);

  /** What the standard inspectors of the running Hive expect. */
  static TimeValues standard() {
    return HiveVersion.PRESTO.isRunning() || HiveVersion.SPARK.isRunning()
        ? new JdkTimes()
        : new HiveTimes();
  }
}
