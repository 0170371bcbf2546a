package dev.forager.core.internal.column;

import dev.forager.core.internal.bytes.ByteBuilder;
import java.util.Arrays;

/** Doubles, and floats widened to doubles. */
public final class DoubleColumn extends ScalarColumn {
  public double[] values = new double[0];

  public void set(int row, double value) {
    values[row] = value;
    isNull[row] = false;
  }

  @Override
  int valueBytes() {
    return Double.BYTES;
  }

  @Override
  void resize(int capacity) {
    super.resize(capacity);
    values = Arrays.copyOf(values, capacity);
  }

  @Override
  public void copyTo(int row, ScalarColumn target, int targetRow, ByteBuilder heap) {
    ((DoubleColumn) target).set(targetRow, values[row]);
  }

  @Override
  public long hash(int row) {
    return Double.doubleToLongBits(values[row]);
  }

  @Override
  public boolean isSame(int row, int otherRow) {
    return hash(row) == hash(otherRow);
  }
}
