package dev.forager.json.internal.spark;

import dev.forager.common.internal.rows.EngineValues;
import dev.forager.core.internal.column.BytesColumn;
import dev.forager.core.internal.column.Column;
import dev.forager.core.internal.column.LongColumn;
import dev.forager.core.internal.column.PlainValues;
import dev.forager.core.internal.column.TimestampColumn;
import java.util.function.IntFunction;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.sql.types.Decimal;
import org.apache.spark.unsafe.types.UTF8String;

/**
 * Values in Spark's own form. Through Hive's types, dates and times would pass the Julian calendar
 * and the JVM's zone, and decimals and strings would be converted twice.
 */
final class SparkValues implements EngineValues {
  private final SparkTimes times;

  SparkValues(Configuration statement) {
    times = new SparkTimes(statement);
  }

  @Override
  public IntFunction<?> dates(LongColumn column) {
    return row -> (int) column.values[row];
  }

  @Override
  public IntFunction<?> timestamps(TimestampColumn column) {
    return row -> times.toMicros(column.epochSecond(row), column.nanos[row]);
  }

  @Override
  public IntFunction<?> decimals(Column column) {
    int precision = column.type().precision();
    int scale = column.type().scale();
    return column instanceof LongColumn
        ? row -> Decimal.createUnsafe(((LongColumn) column).values[row], precision, scale)
        : row -> Decimal.apply(PlainValues.decimalAt(column, row), precision, scale);
  }

  /** Spark's scan copies each row before it asks for the next. */
  @Override
  public IntFunction<?> strings(BytesColumn column) {
    return row -> UTF8String.fromBytes(column.arrays[row], column.starts[row], column.lengths[row]);
  }
}
