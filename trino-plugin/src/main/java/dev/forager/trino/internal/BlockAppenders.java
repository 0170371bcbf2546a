package dev.forager.trino.internal;

import static io.trino.spi.type.DateTimeEncoding.packDateTimeWithZone;
import static io.trino.spi.type.TimeZoneKey.UTC_KEY;

import dev.forager.core.internal.column.BytesColumn;
import dev.forager.core.internal.column.Column;
import dev.forager.core.internal.column.DoubleColumn;
import dev.forager.core.internal.column.ListColumn;
import dev.forager.core.internal.column.LongColumn;
import dev.forager.core.internal.column.PlainValues;
import dev.forager.core.internal.column.StructColumn;
import dev.forager.core.internal.column.TimestampColumn;
import io.trino.spi.block.ArrayBlockBuilder;
import io.trino.spi.block.BlockBuilder;
import io.trino.spi.block.MapBlockBuilder;
import io.trino.spi.block.RowBlockBuilder;
import io.trino.spi.block.VariableWidthBlockBuilder;
import io.trino.spi.type.ArrayType;
import io.trino.spi.type.BooleanType;
import io.trino.spi.type.CharType;
import io.trino.spi.type.DecimalType;
import io.trino.spi.type.Int128;
import io.trino.spi.type.LongTimestamp;
import io.trino.spi.type.LongTimestampWithTimeZone;
import io.trino.spi.type.MapType;
import io.trino.spi.type.RealType;
import io.trino.spi.type.RowType;
import io.trino.spi.type.TimestampType;
import io.trino.spi.type.TimestampWithTimeZoneType;
import io.trino.spi.type.Timestamps;
import io.trino.spi.type.Type;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;

/** Builds the functions that add a decoded column's row to a block. */
final class BlockAppenders {
  /** Adds one value. */
  interface Appender {
    void append(BlockBuilder block, int row);
  }

  private static final int NANOSECOND_DIGITS = 9;

  private BlockAppenders() {}

  /** Takes null for a field that is not read. */
  static Appender of(Type type, Column column) {
    if (column == null) {
      return (block, row) -> block.appendNull();
    }
    Appender present = present(type, column);
    return (block, row) -> {
      if (column.isNull[row]) {
        block.appendNull();
      } else {
        present.append(block, row);
      }
    };
  }

  private static Appender present(Type type, Column column) {
    return switch (column) {
      case LongColumn longs when type instanceof BooleanType ->
          (block, row) -> type.writeBoolean(block, longs.values[row] != 0);
      case LongColumn longs -> (block, row) -> type.writeLong(block, longs.values[row]);
      case DoubleColumn doubles when type instanceof RealType real ->
          (block, row) -> real.writeFloat(block, (float) doubles.values[row]);
      case DoubleColumn doubles -> (block, row) -> type.writeDouble(block, doubles.values[row]);
      case BytesColumn digits when type instanceof DecimalType ->
          (block, row) ->
              type.writeObject(
                  block, Int128.valueOf(PlainValues.decimalAt(digits, row).unscaledValue()));
      case BytesColumn bytes -> text(bytes, type instanceof CharType);
      case TimestampColumn times when type instanceof TimestampType wallClock ->
          wallClock(wallClock, times);
      case TimestampColumn times -> instant((TimestampWithTimeZoneType) type, times);
      case StructColumn struct -> struct((RowType) type, struct);
      case ListColumn entries when type instanceof MapType map -> map(map, entries);
      default -> array((ArrayType) type, (ListColumn) column);
    };
  }

  private static Appender text(BytesColumn column, boolean isPadded) {
    return (block, row) -> {
      int length = column.lengths[row];
      while (isPadded && length > 0 && column.arrays[row][column.starts[row] + length - 1] == ' ') {
        length--;
      }
      ((VariableWidthBlockBuilder) block)
          .writeEntry(column.arrays[row], column.starts[row], length);
    };
  }

  /** Rounded to the session's precision, as in Trino's own readers. */
  private static Instant time(TimestampColumn column, int row, int precision) {
    return Instant.ofEpochSecond(
        column.epochSecond(row),
        Timestamps.round(column.nanos[row], NANOSECOND_DIGITS - precision));
  }

  private static Appender wallClock(TimestampType type, TimestampColumn column) {
    return (block, row) -> {
      Instant time = time(column, row, type.getPrecision());
      long micros = time.getEpochSecond() * 1_000_000 + time.getNano() / 1_000;
      int picos = time.getNano() % 1_000 * 1_000;
      if (type.isShort()) {
        type.writeLong(block, micros);
      } else {
        type.writeObject(block, new LongTimestamp(micros, picos));
      }
    };
  }

  private static Appender instant(TimestampWithTimeZoneType type, TimestampColumn column) {
    return (block, row) -> {
      Instant time = time(column, row, type.getPrecision());
      if (type.isShort()) {
        type.writeLong(block, packDateTimeWithZone(time.toEpochMilli(), UTC_KEY));
      } else {

        type.writeObject(
            block,
            LongTimestampWithTimeZone.fromEpochSecondsAndFraction(
                time.getEpochSecond(), time.getNano() * 1_000L, UTC_KEY));
      }
    };
  }

  private static Appender struct(RowType type, StructColumn column) {
    List<Appender> fields =
        IntStream.range(0, column.parts.length)
            .mapToObj(i -> of(type.getFields().get(i).getType(), column.parts[i]))
            .toList();
    return (block, row) ->
        ((RowBlockBuilder) block)
            .buildEntry(
                parts -> {
                  for (int i = 0; i < parts.size(); i++) {
                    fields.get(i).append(parts.get(i), row);
                  }
                });
  }

  private static Appender array(ArrayType type, ListColumn column) {
    Appender elements = entries(type.getElementType(), column, 0);
    return (block, row) ->
        ((ArrayBlockBuilder) block).buildEntry(part -> elements.append(part, row));
  }

  private static Appender map(MapType type, ListColumn column) {
    Appender keys = entries(type.getKeyType(), column, 0);
    Appender values = entries(type.getValueType(), column, 1);
    return (block, row) ->
        ((MapBlockBuilder) block)
            .buildEntry(
                (keyPart, valuePart) -> {
                  keys.append(keyPart, row);
                  values.append(valuePart, row);
                });
  }

  /** Adds one part of all of a row's entries. */
  private static Appender entries(Type type, ListColumn column, int part) {
    Appender entry = of(type, column.parts[part]);
    return (block, row) -> {
      for (int i = 0; i < column.lengths[row]; i++) {
        entry.append(block, (int) column.offsets[row] + i);
      }
    };
  }
}
