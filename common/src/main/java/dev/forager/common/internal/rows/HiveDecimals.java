package dev.forager.common.internal.rows;

import dev.forager.core.internal.column.BytesColumn;
import dev.forager.core.internal.column.Column;
import dev.forager.core.internal.column.LongColumn;
import org.apache.hadoop.hive.serde2.io.HiveDecimalWritable;

/** Gives decoded decimals to Hive, whose equality and hashing need them without trailing zeros. */
final class HiveDecimals {
  private HiveDecimals() {}

  static void set(HiveDecimalWritable target, Column column, int row) {
    int scale = column.type().scale();
    if (column instanceof LongColumn) {
      setShort(target, ((LongColumn) column).values[row], scale);
    } else {
      setLong(target, (BytesColumn) column, row, scale);
    }
  }

  private static void setShort(HiveDecimalWritable target, long value, int declaredScale) {
    long unscaled = value;
    int scale = declaredScale;
    for (; scale > 0 && unscaled % 10 == 0; scale--) {
      unscaled /= 10;
    }
    target.setFromLongAndScale(unscaled, scale);
  }

  private static void setLong(
      HiveDecimalWritable target, BytesColumn column, int row, int declaredScale) {
    byte[] bytes = column.arrays[row];
    int sign = column.starts[row];
    int digits = column.lengths[row] - 1;
    int scale = declaredScale;
    for (; scale > 0 && bytes[sign + digits] == '0'; scale--) {
      digits--;
    }
    if (digits == 0) {
      target.setFromLong(0);
    } else {
      target.setFromDigitsOnlyBytesWithScale(bytes[sign] == '-', bytes, sign + 1, digits, scale);
    }
  }
}
