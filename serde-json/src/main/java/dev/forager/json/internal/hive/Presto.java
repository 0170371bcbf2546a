package dev.forager.json.internal.hive;

import dev.forager.common.internal.hive.HiveVersion;
import java.io.IOException;
import java.time.LocalDateTime;
import org.apache.hadoop.io.Writable;
import java.time.ZoneId;
import java.time.ZoneOffset;

import org.apache.hadoop.hive.serde2.io.DateWritable;
import org.apache.hadoop.hive.serde2.io.TimestampWritable;

/** What PrestoDB and the Hive 3.0 in it need otherwise. */
@SuppressWarnings("deprecation") // Hive 3.0 has no other Writables for dates and times.
public final class Presto {
  private static final ThreadLocal<HiveTable> INITIALIZED = new ThreadLocal<>();

  private Presto() {}

  /** Presto gives a reader none of a table's properties. It gives them to a SerDe just before, on the same thread. */
  public static void remember(HiveTable table) {
    if (HiveVersion.V3_0.isRunning()) {
      INITIALIZED.set(table);
    }
  }

  public static HiveTable takeTable() throws IOException {
    HiveTable table = INITIALIZED.get();
    INITIALIZED.remove();
    if (table == null) {
      throw new IOException("In Presto this InputFormat reads only tables that name Forager's SerDe too");
    }
    return table;
  }

  static Writable date(long epochDay) {
    return new DateWritable((int) epochDay);
  }

  /** Presto takes the JDK's type as a wall-clock time in the JVM's zone. */
  static Writable timestamp(long epochSecond, int nanos) {
    return new TimestampWritable(java.sql.Timestamp.from(LocalDateTime.ofEpochSecond(epochSecond, nanos, ZoneOffset.UTC).atZone(ZoneId.systemDefault()).toInstant()));
  }
}
