package dev.forager.core.internal.column;

/** A column whose values can be the keys of a map. */
public abstract class ScalarColumn extends Column {
  public abstract long hash(int row);

  public abstract boolean isSame(int row, int otherRow);
}
