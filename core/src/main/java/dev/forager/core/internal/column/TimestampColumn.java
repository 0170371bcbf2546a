package dev.forager.core.internal.column;

import dev.forager.core.internal.bytes.ByteBuilder;
import java.util.Arrays;

/** Times in UTC: the epoch millisecond, rounded down, and the nanosecond of the second. */
public final class TimestampColumn extends ScalarColumn {
  public long[] millis = new long[0];
  public int[] nanos = new int[0];

  public void set(int row, long epochSecond, int nano) {
    millis[row] = epochSecond * 1000 + nano / 1_000_000;
    nanos[row] = nano;
    isNull[row] = false;
  }

  public long epochSecond(int row) {
    return Math.floorDiv(millis[row], 1000L);
  }

  @Override
  int valueBytes() {
    return Long.BYTES + Integer.BYTES;
  }

  @Override
  void resize(int capacity) {
    super.resize(capacity);
    millis = Arrays.copyOf(millis, capacity);
    nanos = Arrays.copyOf(nanos, capacity);
  }

  @Override
  public void copyTo(int row, ScalarColumn target, int targetRow, ByteBuilder heap) {
    ((TimestampColumn) target).set(targetRow, epochSecond(row), nanos[row]);
  }

  @Override
  public long hash(int row) {
    return millis[row] * 31 + nanos[row];
  }

  @Override
  public boolean isSame(int row, int otherRow) {
    return millis[row] == millis[otherRow] && nanos[row] == nanos[otherRow];
  }
}
