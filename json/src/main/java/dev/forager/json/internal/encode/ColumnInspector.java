package dev.forager.json.internal.encode;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toList;

import dev.forager.core.internal.column.Column;
import dev.forager.core.internal.column.ListColumn;
import dev.forager.core.internal.column.PlainValues;
import java.io.Serializable;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Shows decoded columns to an encoder. A value is the number of its row. */
final class ColumnInspector implements ValueInspector {
  private final Column column;

  ColumnInspector(Column column) {
    this.column = column;
  }

  static Integer valueAt(Column column, int row) {
    return column.isNull[row] ? null : row;
  }

  @Override
  public ValueInspector part(int position) {
    return new ColumnInspector(column.parts[position]);
  }

  @Override
  public List<?> itemsOf(Object row) {
    return column instanceof ListColumn
        ? entries(row).mapToObj(entry -> valueAt(column.parts[0], entry)).collect(toList())
        : Arrays.stream(column.parts).map(field -> valueAt(field, (Integer) row)).collect(toList());
  }

  @Override
  public Map<?, ?> entriesOf(Object row) {
    Map<Integer, Integer> map = new LinkedHashMap<>();
    entries(row).forEach(entry -> map.put(entry, valueAt(column.parts[1], entry)));
    return map;
  }

  private IntStream entries(Object row) {
    return ((ListColumn) column).entriesAt((Integer) row);
  }

  @Override
  public Consumer<Object> writingTo(JsonWriter writer) {
    return row -> write(PlainValues.at(column, (Integer) row), writer);
  }

  private static void write(Serializable value, JsonWriter writer) {
    if (value instanceof String) {
      byte[] utf8 = ((String) value).getBytes(UTF_8);
      writer.writeString(utf8, utf8.length);
    } else if (value instanceof byte[]) {
      writer.writeBinary((byte[]) value, ((byte[]) value).length);
    } else if (value instanceof LocalDate) {
      writer.writeDate(((LocalDate) value).toEpochDay());
    } else if (value instanceof Instant) {
      Instant time = (Instant) value;
      writer.writeTimestamp(time.getEpochSecond(), time.getNano());
    } else if (value instanceof Float) {
      writer.writeFloat((Float) value);
    } else if (value instanceof Double) {
      writer.writeDouble((Double) value);
    } else {
      writer.writeNumber(
          value instanceof BigDecimal
              ? ((BigDecimal) value).stripTrailingZeros().toPlainString()
              : value.toString());
    }
  }
}
