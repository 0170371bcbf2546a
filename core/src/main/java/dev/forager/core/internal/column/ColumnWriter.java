package dev.forager.core.internal.column;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.forager.core.internal.InvalidTableException;
import dev.forager.core.internal.bytes.ByteBuilder;
import dev.forager.core.internal.bytes.Utf8;
import dev.forager.core.internal.type.ColumnType;
import dev.forager.core.internal.type.ColumnType.Kind;
import dev.forager.core.internal.type.Field;
import java.io.Serializable;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * Puts values of a stored type into a column of the declared one, which may be wider. It refuses a
 * value that does not fit. A row is NULL until it is set.
 */
public class ColumnWriter {
  /** A longer value gets an array of its own, so that no heap outgrows what an array can hold. */
  private static final int LONGEST_IN_HEAP = 1 << 10;

  private final String path;
  private final Column column;
  private final ColumnType type;
  private final ByteBuilder heap;
  private final List<ColumnWriter> parts = new ArrayList<>();
  private final boolean takesLongs;
  private final long maxValue;
  private final int maxCharacters;

  ColumnWriter(String path, Column column, ByteBuilder heap) {
    this.path = path;
    this.column = column;
    this.heap = heap;
    type = column.type();
    if (type.is(Kind.FOREIGN)) {
      throw new InvalidTableException(
          path + " is declared as " + type + ", which no lake table has");
    }
    takesLongs = type.isInteger() || type.is(Kind.BOOLEAN, Kind.DATE);
    maxValue = type.maxValue();
    maxCharacters = type.length();
    for (int i = 0; i < type.fields().size(); i++) {
      parts.add(
          new ColumnWriter(
              Field.pathBelow(path, type.fields().get(i).name()), column.parts[i], heap));
    }
  }

  /** Sets an integer, or a boolean as 0 or 1. */
  public void setLong(int row, long value) {
    if (takesLongs && value <= maxValue && value >= -maxValue - 1) {
      ((LongColumn) column).set(row, value);
    } else if (column instanceof DoubleColumn) {
      setDouble(row, (double) value);
    } else {
      setDecimal(row, BigDecimal.valueOf(value));
    }
  }

  public void setDate(int row, int epochDay) {
    if (takesLongs) {
      setLong(row, epochDay);
    } else {
      setText(row, LocalDate.ofEpochDay(epochDay).toString());
    }
  }

  public void setDouble(int row, double value) {
    ((DoubleColumn) column).set(row, value);
  }

  public void setDecimal(int row, BigDecimal value) {
    if (type.kind() != Kind.DECIMAL && type.isText()) {
      setText(row, value.toPlainString());
      return;
    }
    BigDecimal scaled = value.setScale(type.scale(), RoundingMode.HALF_UP);
    if (type.kind() != Kind.DECIMAL || scaled.precision() > type.precision()) {
      throw misfit(value);
    }
    if (type.isShortDecimal()) {
      ((LongColumn) column).set(row, scaled.unscaledValue().longValue());
    } else {
      setText(row, (scaled.signum() < 0 ? "" : "+") + scaled.unscaledValue());
    }
  }

  /** Copies binary data, or text in UTF-8. */
  public final void setBytes(int row, byte[] bytes, int from, int length) {
    if (length > LONGEST_IN_HEAP || heap.length() > Integer.MAX_VALUE / 2) {
      shareBytes(row, Arrays.copyOfRange(bytes, from, from + length), 0, length);
    } else {
      heap.append(bytes, from, from + length);
      shareBytes(row, heap.bytes(), heap.length() - length, length);
    }
  }

  /** The same without a copy, for bytes that never change. A CHAR loses its padding. */
  public void shareBytes(int row, byte[] bytes, int from, int length) {
    int to = from + length;
    while (type.kind() == Kind.CHAR && to > from && bytes[to - 1] == ' ') {
      to--;
    }
    if (Utf8.endOfCodePoints(bytes, from, to, maxCharacters) < to) {
      throw misfit("of " + Utf8.decode(bytes, from, to).codePoints().count() + " characters");
    }
    ((BytesColumn) column).set(row, bytes, from, to);
  }

  public final void setText(int row, String text) {
    byte[] utf8 = text.getBytes(UTF_8);
    shareBytes(row, utf8, 0, utf8.length);
  }

  /** Sets a wall-clock time, counted as if in UTC, or an instant. */
  public void setTimestamp(int row, long epochSecond, int nanos) {
    ((TimestampColumn) column).set(row, epochSecond, nanos);
  }

  public final void setTimestampInUnits(int row, long units, long unitsPerSecond) {
    setTimestamp(
        row,
        Math.floorDiv(units, unitsPerSecond),
        (int) (Math.floorMod(units, unitsPerSecond) * (1_000_000_000 / unitsPerSecond)));
  }

  /** Sets one of the {@link PlainValues}. */
  public final void set(int row, Serializable value) {
    if (value instanceof Boolean) {
      setLong(row, (Boolean) value ? 1 : 0);
    } else if (value instanceof Long) {
      setLong(row, (Long) value);
    } else if (value instanceof BigDecimal) {
      setDecimal(row, (BigDecimal) value);
    } else if (value instanceof Number) {
      setDouble(row, ((Number) value).doubleValue());
    } else if (value instanceof LocalDate) {
      setDate(row, Math.toIntExact(((LocalDate) value).toEpochDay()));
    } else if (value instanceof Instant) {
      Instant time = (Instant) value;
      setTimestamp(row, time.getEpochSecond(), time.getNano());
    } else if (value instanceof String) {
      setText(row, (String) value);
    } else if (value != null) {
      setBytes(row, (byte[]) value, 0, ((byte[]) value).length);
    }
  }

  /**
   * A writer that passes each value through a function first. That gets text as bytes, and a float
   * widened.
   */
  public final ColumnWriter converting(UnaryOperator<Serializable> function) {
    return new ConvertingWriter(
        path, column, heap, (value, row) -> set(row, function.apply(value)));
  }

  /** Makes a struct, array or map present, and empty so far. */
  public final void start(int row) {
    if (column instanceof ListColumn) {
      ((ListColumn) column).begin(row);
    } else {
      column.isNull[row] = false;
    }
  }

  /** Adds an entry to the array or map started last, and returns its row in the parts. */
  public final int addEntry(int row) {
    return ((ListColumn) column).addEntry(row);
  }

  /** The rows that have been set or started. */
  public final IntStream presentRows() {
    return IntStream.range(0, column.isNull.length).filter(row -> !column.isNull[row]);
  }

  /** The fields of a struct, the element of an array, or the key and value of a map. */
  public final List<ColumnWriter> parts() {
    return parts;
  }

  private IllegalArgumentException misfit(Serializable value) {
    return new IllegalArgumentException(
        "The value " + value + " in " + path + " does not fit the declared type " + type);
  }
}
