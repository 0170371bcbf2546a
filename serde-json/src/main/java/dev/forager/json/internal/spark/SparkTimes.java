package dev.forager.json.internal.spark;

import dev.forager.json.internal.encode.JsonWriter;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.zone.ZoneRules;
import org.apache.hadoop.conf.Configuration;

/**
 * A timestamp is an instant in Spark, so it is the one at which the session's zone shows the
 * table's wall-clock time.
 */
final class SparkTimes {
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

  /**
   * As in Spark's casts, a time that is skipped or repeated takes the offset from before the
   * change.
   */
  long toMicros(long wallClock, int nanos) {
    ZoneOffset offset = zone.getOffset(LocalDateTime.ofEpochSecond(wallClock, 0, ZoneOffset.UTC));
    return (wallClock - offset.getTotalSeconds()) * MICROS_A_SECOND + nanos / NANOS_A_MICRO;
  }

  void write(long micros, JsonWriter writer) {
    long second = Math.floorDiv(micros, MICROS_A_SECOND);
    writer.writeTimestamp(
        second + zone.getOffset(Instant.ofEpochSecond(second)).getTotalSeconds(),
        (int) Math.floorMod(micros, MICROS_A_SECOND) * NANOS_A_MICRO);
  }
}
