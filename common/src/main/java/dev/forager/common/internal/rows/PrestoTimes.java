package dev.forager.common.internal.rows;

import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import org.apache.hadoop.hive.serde2.io.DateWritable;
import org.apache.hadoop.hive.serde2.io.TimestampWritable;
import org.apache.hadoop.io.Writable;

/** Dates and times as the Hive 3.0 in PrestoDB has them. */
@SuppressWarnings("deprecation") // Hive 3.0 has no other Writables for dates and times.
final class PrestoTimes {
  private PrestoTimes() {}

  static Writable date(long epochDay) {
    return new DateWritable((int) epochDay);
  }

  /** Presto takes the JDK's type as a wall-clock time in the JVM's zone. */
  static Writable timestamp(long epochSecond, int nanos) {
    return new TimestampWritable(
        java.sql.Timestamp.from(
            LocalDateTime.ofEpochSecond(epochSecond, nanos, ZoneOffset.UTC)
                .atZone(ZoneId.systemDefault())
                .toInstant()));
  }
}
