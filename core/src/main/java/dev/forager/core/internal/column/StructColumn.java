package dev.forager.core.internal.column;

import java.util.Arrays;

/** Structs, as one column a field. The fields of a NULL struct are NULL. */
public final class StructColumn extends Column {

  @Override
  int valueBytes() {
    return 0;
  }

  @Override
  int rowBytes() {
    return super.rowBytes() + Arrays.stream(parts).mapToInt(Column::rowBytes).sum();
  }

  @Override
  void resize(int capacity) {
    super.resize(capacity);
    for (Column field : parts) {
      field.resize(capacity);
    }
  }

  @Override
  public void clear(int row) {
    if (!isNull[row]) {
      super.clear(row);
      for (Column field : parts) {
        field.clear(row);
      }
    }
  }
}
