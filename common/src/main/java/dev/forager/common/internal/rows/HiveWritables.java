package dev.forager.common.internal.rows;

import dev.forager.core.internal.column.BytesColumn;
import dev.forager.core.internal.column.Column;
import dev.forager.core.internal.column.DoubleColumn;
import dev.forager.core.internal.column.ListColumn;
import dev.forager.core.internal.column.LongColumn;
import dev.forager.core.internal.column.TimestampColumn;
import dev.forager.core.internal.type.ColumnType.Kind;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.hadoop.hive.common.type.HiveChar;
import org.apache.hadoop.hive.common.type.HiveVarchar;
import org.apache.hadoop.hive.common.type.TimestampTZ;
import org.apache.hadoop.hive.serde2.io.ByteWritable;
import org.apache.hadoop.hive.serde2.io.DoubleWritable;
import org.apache.hadoop.hive.serde2.io.HiveCharWritable;
import org.apache.hadoop.hive.serde2.io.HiveVarcharWritable;
import org.apache.hadoop.hive.serde2.io.ShortWritable;
import org.apache.hadoop.hive.serde2.io.TimestampLocalTZWritable;
import org.apache.hadoop.io.BooleanWritable;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.FloatWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;

/**
 * Builds the functions that turn a row of columns into what Hive's standard inspectors expect.
 * Values are reused from batch to batch.
 */
public final class HiveWritables {
  /** Overwrites a reused value with that of a row. */
  interface Setter<W> {
    void set(W value, int row);
  }

  private final EngineValues engine;

  public HiveWritables(EngineValues engine) {
    this.engine = engine;
  }

  /** Takes null for each column that is not read. */
  public IntFunction<List<?>> ofFields(List<Column> columns) {
    List<IntFunction<?>> fields = new ArrayList<>();
    columns.forEach(column -> fields.add(column == null ? null : of(column)));
    int[] read = IntStream.range(0, columns.size()).filter(i -> columns.get(i) != null).toArray();
    IntFunction<List<Object>> structs =
        reused(
            () -> new ArrayList<>(Collections.nCopies(columns.size(), null)),
            (struct, row) -> {
              for (int i : read) {
                struct.set(i, fields.get(i).apply(row));
              }
            });
    return structs::apply;
  }

  private IntFunction<?> of(Column column) {
    IntFunction<?> values = notNull(column);
    return row -> column.isNull[row] ? null : values.apply(row);
  }

  private IntFunction<?> notNull(Column column) {
    if (column.type().is(Kind.DECIMAL)) {
      return engine.decimals(column);
    }
    if (column instanceof LongColumn) {
      return integral((LongColumn) column);
    }
    if (column instanceof DoubleColumn) {
      return floating((DoubleColumn) column);
    }
    if (column instanceof BytesColumn) {
      return bytes((BytesColumn) column);
    }
    if (column instanceof ListColumn) {
      return column.type().is(Kind.MAP) ? map((ListColumn) column) : list((ListColumn) column);
    }
    return column instanceof TimestampColumn
        ? timestamp((TimestampColumn) column)
        : ofFields(Arrays.asList(column.parts));
  }

  private IntFunction<List<?>> list(ListColumn column) {
    IntFunction<?> elements = of(column.parts[0]);
    return row -> {
      List<Object> list = new ArrayList<>((int) column.lengths[row]);
      for (int i = 0; i < column.lengths[row]; i++) {
        list.add(elements.apply((int) column.offsets[row] + i));
      }
      return list;
    };
  }

  private IntFunction<Map<?, ?>> map(ListColumn column) {
    IntFunction<?> keys = of(column.parts[0]);
    IntFunction<?> values = of(column.parts[1]);
    return row -> {
      Map<Object, Object> map = new LinkedHashMap<>();
      column.entriesAt(row).forEach(entry -> map.put(keys.apply(entry), values.apply(entry)));
      return map;
    };
  }

  private IntFunction<?> integral(LongColumn column) {
    switch (column.type().kind()) {
      case BOOLEAN:
        return reused(BooleanWritable::new, (value, row) -> value.set(column.values[row] != 0));
      case TINYINT:
        return reused(ByteWritable::new, (value, row) -> value.set((byte) column.values[row]));
      case SMALLINT:
        return reused(ShortWritable::new, (value, row) -> value.set((short) column.values[row]));
      case INT:
        return reused(IntWritable::new, (value, row) -> value.set((int) column.values[row]));
      case DATE:
        return engine.dates(column);
      default:
        return reused(LongWritable::new, (value, row) -> value.set(column.values[row]));
    }
  }

  private static IntFunction<?> floating(DoubleColumn column) {
    return column.type().is(Kind.FLOAT)
        ? reused(FloatWritable::new, (value, row) -> value.set((float) column.values[row]))
        : reused(DoubleWritable::new, (value, row) -> value.set(column.values[row]));
  }

  private IntFunction<?> bytes(BytesColumn column) {
    switch (column.type().kind()) {
      case STRING:
        return engine.strings(column);
      // The Writables of the next two cache their length, and a BytesWritable is often read past
      // its own.
      case VARCHAR:
        return row -> new HiveVarcharWritable(new HiveVarchar(column.text(row), -1));
      case CHAR:
        int length = column.type().length();
        return row -> new HiveCharWritable(new HiveChar(column.text(row), length));
      default:
        return row -> new BytesWritable(column.copy(row));
    }
  }

  private IntFunction<?> timestamp(TimestampColumn column) {
    if (column.type().is(Kind.TIMESTAMP_WITH_LOCAL_TIME_ZONE)) {
      return row ->
          new TimestampLocalTZWritable(
              new TimestampTZ(column.epochSecond(row), column.nanos[row], ZoneOffset.UTC));
    }
    return engine.timestamps(column);
  }

  /** One value for each row, since the elements of a list are all alive at once. */
  static <W> IntFunction<W> reused(Supplier<W> create, Setter<W> setter) {
    List<W> values = new ArrayList<>();
    return row -> {
      while (values.size() <= row) {
        values.add(create.get());
      }
      W value = values.get(row);
      setter.set(value, row);
      return value;
    };
  }
}
