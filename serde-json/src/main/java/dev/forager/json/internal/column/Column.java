package dev.forager.json.internal.column;

import dev.forager.json.internal.table.Type;
import java.util.Arrays;

/**
 * Decoded values of one type, in plain arrays that an engine can adopt without a copy. Every row
 * starts as NULL, so a missing key costs nothing.
 */
public abstract class Column {
  public boolean[] isNull = new boolean[0];

  /** A column of {@code type} with room for {@code capacity} rows. */
  public static Column of(Type type, int capacity) {
    Column column = empty(type, capacity);
    column.resize(capacity);
    return column;
  }

  private static Column empty(Type type, int capacity) {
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
        return new ListColumn(children(type, capacity));
      case STRUCT:
        return new StructColumn(children(type, capacity));
      default:
        return new LongColumn();
    }
  }

  private static Column[] children(Type type, int capacity) {
    return type.fields().stream().map(field -> of(field.type(), capacity)).toArray(Column[]::new);
  }

  void resize(int capacity) {
    int old = isNull.length;
    isNull = Arrays.copyOf(isNull, capacity);
    Arrays.fill(isNull, old, capacity, true);
  }

  /** Makes every row NULL, whatever an engine has done to the arrays. */
  public void reset() {
    Arrays.fill(isNull, true);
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
