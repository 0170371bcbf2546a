package dev.forager.core.internal.column;

import dev.forager.core.internal.type.ColumnType;
import java.util.Arrays;

/**
 * Values of one type, in plain arrays that an engine can adopt without a copy. Every row starts as
 * NULL, so a missing key costs nothing.
 */
public abstract class Column {
  public boolean[] isNull = new boolean[0];

  /** The fields of a struct, the element of an array, or the key and value of a map. */
  public Column[] parts;

  private ColumnType type;

  /** A column of {@code type} with room for {@code capacity} rows. */
  public static Column of(ColumnType type, int capacity) {
    Column column = empty(type);
    column.parts =
        type.fields().stream().map(field -> of(field.type(), capacity)).toArray(Column[]::new);
    column.type = type;
    column.resize(capacity);
    return column;
  }

  private static Column empty(ColumnType type) {
    switch (type.kind()) {
      case FLOAT:
      case DOUBLE:
        return new DoubleColumn();
      case DECIMAL:
        return type.isShortDecimal() ? new LongColumn() : new BytesColumn();
      case STRING:
      case VARCHAR:
      case CHAR:
      case BINARY:
        return new BytesColumn();
      case TIMESTAMP:
      case TIMESTAMP_WITH_LOCAL_TIME_ZONE:
        return new TimestampColumn();
      case ARRAY:
      case MAP:
        return new ListColumn();
      case STRUCT:
        return new StructColumn();
      default:
        return new LongColumn();
    }
  }

  public final ColumnType type() {
    return type;
  }

  /** What a row takes in this column's own arrays, beside its mark for NULL. */
  abstract int valueBytes();

  /** What a row takes, NULL or not, but for the entries of its lists. */
  int rowBytes() {
    return 1 + valueBytes();
  }

  final long retainedBytes() {
    return (1L + valueBytes()) * isNull.length
        + Arrays.stream(parts).mapToLong(Column::retainedBytes).sum();
  }

  void resize(int capacity) {
    int old = isNull.length;
    isNull = Arrays.copyOf(isNull, capacity);
    Arrays.fill(isNull, old, capacity, true);
  }

  /** Makes every row NULL, whatever an engine has done to the arrays. */
  public void reset() {
    Arrays.fill(isNull, true);
    for (Column part : parts) {
      part.reset();
    }
  }

  /** Takes back the last row that was written. */
  public void clear(int row) {
    isNull[row] = true;
  }

  public final boolean hasNulls(int rows) {
    boolean[] nulls = isNull;
    boolean found = false;
    for (int row = 0; row < rows; row++) {
      found |= nulls[row];
    }
    return found;
  }
}
