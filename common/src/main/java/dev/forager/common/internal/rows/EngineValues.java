package dev.forager.common.internal.rows;

import dev.forager.common.internal.hive.HiveVersion;
import dev.forager.core.internal.column.BytesColumn;
import dev.forager.core.internal.column.Column;
import dev.forager.core.internal.column.LongColumn;
import dev.forager.core.internal.column.TimestampColumn;
import java.util.function.IntFunction;
import org.apache.hadoop.hive.serde2.io.HiveDecimalWritable;
import org.apache.hadoop.io.Text;

/** Makes the objects of those types that not every engine takes in the same form. */
public interface EngineValues {
  IntFunction<?> dates(LongColumn column);

  IntFunction<?> timestamps(TimestampColumn column);

  default IntFunction<?> decimals(Column column) {
    return HiveWritables.reused(
        HiveDecimalWritable::new, (value, row) -> HiveDecimals.set(value, column, row));
  }

  default IntFunction<?> strings(BytesColumn column) {
    return HiveWritables.reused(
        Text::new,
        (value, row) -> value.set(column.arrays[row], column.starts[row], column.lengths[row]));
  }

  /** What the standard inspectors of the running Hive expect. */
  static EngineValues standard() {
    return HiveVersion.PRESTO.isRunning() || HiveVersion.SPARK.isRunning()
        ? new JdkTimes()
        : new HiveTimes();
  }
}
