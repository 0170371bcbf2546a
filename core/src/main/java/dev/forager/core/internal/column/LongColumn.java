package dev.forager.core.internal.column;

import dev.forager.core.internal.bytes.ByteBuilder;
import java.util.Arrays;

/** Integers, booleans as 0 and 1, dates as epoch days, and short decimals unscaled. */
public final class LongColumn extends ScalarColumn {
  public long[] values = new long[0];

  public void set(int row, long value) {
    values[row] = value;
    isNull[row] = false;
  }

  @Override
  int valueBytes() {
    return Long.BYTES;
  }

  @Override
  void resize(int capacity) {
    super.resize(capacity);
    values = Arrays.copyOf(values, capacity);
  }

  @Override
  public void copyTo(int row, ScalarColumn target, int targetRow, ByteBuilder heap) {
    ((LongColumn) target).set(targetRow, values[row]);
  }

  @Override
  public long hash(int row) {
    return values[row];
  }

  @Override
  public boolean isSame(int row, int otherRow) {
    return values[row] == values[otherRow];
  }
}
