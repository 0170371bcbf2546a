package dev.forager.common.internal.rows;

import dev.forager.core.internal.column.LongColumn;
import dev.forager.core.internal.column.TimestampColumn;
import java.util.function.IntFunction;
import org.apache.hadoop.hive.common.type.Timestamp;
import org.apache.hadoop.hive.serde2.io.DateWritableV2;
import org.apache.hadoop.hive.serde2.io.TimestampWritableV2;

/** Dates and times as Hive has them from 3.1 on. */
final class HiveTimes implements EngineValues {
  @Override
  public IntFunction<?> dates(LongColumn column) {
    return HiveWritables.reused(
        DateWritableV2::new, (value, row) -> value.set((int) column.values[row]));
  }

  @Override
  public IntFunction<?> timestamps(TimestampColumn column) {
    return HiveWritables.reused(
        TimestampWritableV2::new,
        (value, row) ->
            value.set(Timestamp.ofEpochSecond(column.epochSecond(row), column.nanos[row])));
  }
}
