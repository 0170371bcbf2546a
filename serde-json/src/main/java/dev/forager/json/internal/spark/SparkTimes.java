package dev.forager.json.internal.spark;

import dev.forager.common.internal.rows.TimeValues;
import dev.forager.core.internal.column.LongColumn;
import dev.forager.core.internal.column.TimestampColumn;
import dev.forager.json.internal.encode.JsonWriter;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.zone.ZoneRules;
import java.util.function.IntFunction;
import org.apache.hadoop.conf.Configuration;

/**
 * Dates and timestamps in Spark's own form, as days and microseconds. Through Hive's types they
 * would pass the Julian calendar and the JVM's zone. A timestamp is an instant in Spark, so it is
 * the one at which the session's zone shows the table's wall-clock time.
 */
final class SparkTimes implements TimeValues {
  static final String DRIVER_ZONE = "forager.spark." + "driver.zone";
  private static final long MICROS_A_SECOND = 1_000_000;
  private static final int NANOS_A_MICRO = 1000;

  private final ZoneRules zone;

  SparkTimes(Configuration statement) {
    String name =
        statement.get(
            "spark.sql.session.timeZone",
            statement.get(DRIVER_ZONE, ZoneId.systemDefault().getId()));
    // Spark also takes offsets whose hours or minutes have one digit.
    zone =
        ZoneId.of(
                name.replaceFirst("([+-])(\\d):", "$10$2:")
                    .replaceFirst("([+-]\\d\\d):(\\d)$", "$1:0$2"),
                ZoneId.SHORT_IDS)
            .getRules();
  }

  @Override
  public IntFunction<?> dates(LongColumn column) {
    return row -> (int) column.values[row];
  }

  @Override
  public IntFunction<?> timestamps(TimestampColumn column) {
    return row ->
        toInstant(column.epochSecond(row)) * MICROS_A_SECOND + column.nanos[row] / NANOS_A_MICRO;
  }

  /**
   * As in Spark's casts, a time that is skipped or repeated takes the offset from before the
   * change.
   */
  private long toInstant(long wallClock) {
    return wallClock
        - zone.getOffset(LocalDateTime.ofEpochSecond(wallClock, 0, ZoneOffset.UTC))
            .getTotalSeconds();
  }

  void write(long micros, JsonWriter writer) {
    long second = Math.floorDiv(micros, MICROS_A_SECOND);
    writer.writeTimestamp(
        second + zone.getOffset(Instant.ofEpochSecond(second)).getTotalSeconds(),
        (int) Math.floorMod(micros, MICROS_A_SECOND) * NANOS_A_MICRO);
  }
}
