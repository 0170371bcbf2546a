package dev.forager.core.internal.column;

import dev.forager.core.internal.bytes.ByteBuilder;

/** A column whose values can be the keys of a map. */
public abstract class ScalarColumn extends Column {
  public abstract long hash(int row);

  public abstract boolean isSame(int row, int otherRow);

  /** Copies a value that is not NULL to a column of the same type, and any bytes to its heap. */
  public abstract void copyTo(int row, ScalarColumn target, int targetRow, ByteBuilder heap);
}
