package dev.forager.common.internal.rows;

import dev.forager.common.internal.hive.HiveVersion;
import dev.forager.core.internal.column.LongColumn;
import dev.forager.core.internal.column.TimestampColumn;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.function.IntFunction;
import org.apache.hadoop.hive.serde2.io.DateWritable;
import org.apache.hadoop.hive.serde2.io.TimestampWritable;

/**
 * Dates and times as Hive had them before 3.1: the JDK's types, which stand for a wall-clock time
 * in the JVM's zone. Presto takes their numbers, and Spark their fields, which differ for old
 * dates.
 */
@SuppressWarnings("deprecation") // Such a Hive has no other Writables for dates and times.
final class JdkTimes implements EngineValues {
  private final boolean byFields = HiveVersion.SPARK.isRunning();

  @Override
  public IntFunction<?> dates(LongColumn column) {
    return row ->
        byFields
            ? new DateWritable(java.sql.Date.valueOf(LocalDate.ofEpochDay(column.values[row])))
            : new DateWritable((int) column.values[row]);
  }

  @Override
  public IntFunction<?> timestamps(TimestampColumn column) {
    return row -> {
      LocalDateTime time =
          LocalDateTime.ofEpochSecond(column.epochSecond(row), column.nanos[row], ZoneOffset.UTC);
      return new TimestampWritable(
          byFields
              ? java.sql.Timestamp.valueOf(time)
              : java.sql.Timestamp.from(time.atZone(ZoneId.systemDefault()).toInstant()));
    };
  }
}
