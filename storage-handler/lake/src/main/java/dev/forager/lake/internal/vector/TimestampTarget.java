package dev.forager.lake.internal.vector;

import java.time.ZoneOffset;
import org.apache.hadoop.hive.common.type.Timestamp;
import org.apache.hadoop.hive.common.type.TimestampTZ;
import org.apache.hadoop.hive.ql.exec.vector.TimestampColumnVector;
import org.apache.hadoop.hive.serde2.io.TimestampLocalTZWritable;
import org.apache.hadoop.hive.serde2.io.TimestampWritableV2;
import org.apache.hadoop.hive.serde2.typeinfo.PrimitiveTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TimestampLocalTZTypeInfo;
import org.apache.hadoop.io.Writable;

final class TimestampTarget extends Target {
  private final TimestampColumnVector times;
  private final boolean isInstant;

  TimestampTarget(String path, PrimitiveTypeInfo type) {
    super(path, type, new TimestampColumnVector());
    times = (TimestampColumnVector) vector;
    isInstant = type instanceof TimestampLocalTZTypeInfo;
  }

  @Override
  public void setTimestamp(int row, long epochSecond, int nanos) {
    times.time[row] = epochSecond * 1000 + nanos / 1_000_000;
    times.nanos[row] = nanos;
    times.isNull[row] = false;
  }

  @Override
  Writable getPresent(int row) {
    long second = Math.floorDiv(times.time[row], 1000L);
    return isInstant
        ? new TimestampLocalTZWritable(new TimestampTZ(second, times.nanos[row], ZoneOffset.UTC))
        : new TimestampWritableV2(Timestamp.ofEpochSecond(second, times.nanos[row]));
  }
}
