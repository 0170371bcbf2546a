package dev.forager.json.internal.hive;

import dev.forager.common.internal.hive.HiveVersion;
import dev.forager.common.internal.hive.Members;
import dev.forager.json.internal.column.BytesColumn;
import dev.forager.json.internal.column.Column;
import dev.forager.json.internal.column.DoubleColumn;
import dev.forager.json.internal.column.ListColumn;
import dev.forager.json.internal.column.LongColumn;
import dev.forager.json.internal.column.StructColumn;
import dev.forager.json.internal.column.TimestampColumn;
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
import org.apache.hadoop.hive.common.type.Timestamp;
import org.apache.hadoop.hive.common.type.TimestampTZ;
import org.apache.hadoop.hive.serde2.io.ByteWritable;
import org.apache.hadoop.hive.serde2.io.DateWritableV2;
import org.apache.hadoop.hive.serde2.io.DoubleWritable;
import org.apache.hadoop.hive.serde2.io.HiveCharWritable;
import org.apache.hadoop.hive.serde2.io.HiveDecimalWritable;
import org.apache.hadoop.hive.serde2.io.HiveVarcharWritable;
import org.apache.hadoop.hive.serde2.io.ShortWritable;
import org.apache.hadoop.hive.serde2.io.TimestampLocalTZWritable;
import org.apache.hadoop.hive.serde2.io.TimestampWritableV2;
import org.apache.hadoop.hive.serde2.typeinfo.CharTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.DecimalTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.ListTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.MapTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.PrimitiveTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.StructTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TimestampLocalTZTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;
import org.apache.hadoop.io.BooleanWritable;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.FloatWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;

/** Builds the functions that turn a column's row into what Hive's standard inspectors expect. */
final class Writables {
  /** Overwrites a reused value with that of a row. */
  private interface Setter<W> {
    void set(W value, int row);
  }

  private Writables() {}

  static IntFunction<List<?>> ofFields(List<TypeInfo> types, Column[] columns) {
    List<IntFunction<?>> fields = new ArrayList<>();
    for (int i = 0; i < columns.length; i++) {
      fields.add(columns[i] == null ? null : of(types.get(i), columns[i]));
    }
    int[] read = IntStream.range(0, columns.length).filter(i -> columns[i] != null).toArray();
    IntFunction<List<Object>> structs =
        reused(
            () -> new ArrayList<>(Collections.nCopies(columns.length, null)),
            (struct, row) -> {
              for (int i : read) {
                struct.set(i, fields.get(i).apply(row));
              }
            });
    return structs::apply;
  }

  private static IntFunction<?> of(TypeInfo type, Column column) {
    IntFunction<?> values = notNull(type, column);
    return row -> column.isNull[row] ? null : values.apply(row);
  }

  private static IntFunction<?> notNull(TypeInfo type, Column column) {
    switch (type.getCategory()) {
      case LIST:
        return list((ListTypeInfo) type, (ListColumn) column);
      case MAP:
        return map((MapTypeInfo) type, (ListColumn) column);
      case STRUCT:
        return ofFields(Members.fieldTypes((StructTypeInfo) type), ((StructColumn) column).fields);
      default:
        return primitive((PrimitiveTypeInfo) type, column);
    }
  }

  private static IntFunction<List<?>> list(ListTypeInfo type, ListColumn column) {
    IntFunction<?> elements = of(type.getListElementTypeInfo(), column.parts[0]);
    return row -> {
      List<Object> list = new ArrayList<>((int) column.lengths[row]);
      for (int i = 0; i < column.lengths[row]; i++) {
        list.add(elements.apply((int) column.offsets[row] + i));
      }
      return list;
    };
  }

  private static IntFunction<Map<?, ?>> map(MapTypeInfo type, ListColumn column) {
    IntFunction<?> keys = of(type.getMapKeyTypeInfo(), column.parts[0]);
    IntFunction<?> values = of(type.getMapValueTypeInfo(), column.parts[1]);
    return row -> {
      Map<Object, Object> map = new LinkedHashMap<>();
      for (int i = 0; i < column.lengths[row]; i++) {
        int entry = (int) column.offsets[row] + i;
        map.put(keys.apply(entry), values.apply(entry));
      }
      return map;
    };
  }

  private static IntFunction<?> primitive(PrimitiveTypeInfo type, Column column) {
    if (type instanceof DecimalTypeInfo) {
      return reused(
          HiveDecimalWritable::new,
          (value, row) -> Decimals.set(value, column, row, ((DecimalTypeInfo) type).scale()));
    }
    if (column instanceof LongColumn) {
      return integral(type, (LongColumn) column);
    }
    if (column instanceof DoubleColumn) {
      return floating(type, (DoubleColumn) column);
    }
    return column instanceof BytesColumn
        ? bytes(type, (BytesColumn) column)
        : timestamp(type, (TimestampColumn) column);
  }

  private static IntFunction<?> integral(PrimitiveTypeInfo type, LongColumn column) {
    switch (type.getPrimitiveCategory()) {
      case BOOLEAN:
        return reused(BooleanWritable::new, (value, row) -> value.set(column.values[row] != 0));
      case BYTE:
        return reused(ByteWritable::new, (value, row) -> value.set((byte) column.values[row]));
      case SHORT:
        return reused(ShortWritable::new, (value, row) -> value.set((short) column.values[row]));
      case INT:
        return reused(IntWritable::new, (value, row) -> value.set((int) column.values[row]));
      case DATE:
        if (HiveVersion.V3_0.isRunning()) {
          return row -> Presto.date(column.values[row]);
        }
        return reused(DateWritableV2::new, (value, row) -> value.set((int) column.values[row]));
      default:
        return reused(LongWritable::new, (value, row) -> value.set(column.values[row]));
    }
  }

  private static IntFunction<?> floating(PrimitiveTypeInfo type, DoubleColumn column) {
    return type.equals(TypeInfoFactory.floatTypeInfo)
        ? reused(FloatWritable::new, (value, row) -> value.set((float) column.values[row]))
        : reused(DoubleWritable::new, (value, row) -> value.set(column.values[row]));
  }

  private static IntFunction<?> bytes(PrimitiveTypeInfo type, BytesColumn column) {
    switch (type.getPrimitiveCategory()) {
      case STRING:
        return reused(
            Text::new,
            (value, row) -> value.set(column.arrays[row], column.starts[row], column.lengths[row]));
      // The Writables of the next two cache their length, and a BytesWritable is often read past
      // its own.
      case VARCHAR:
        return row -> new HiveVarcharWritable(new HiveVarchar(column.text(row), -1));
      case CHAR:
        return row ->
            new HiveCharWritable(new HiveChar(column.text(row), ((CharTypeInfo) type).getLength()));
      default:
        return row ->
            new BytesWritable(
                Arrays.copyOfRange(
                    column.arrays[row],
                    column.starts[row],
                    column.starts[row] + column.lengths[row]));
    }
  }

  private static IntFunction<?> timestamp(PrimitiveTypeInfo type, TimestampColumn column) {
    if (type instanceof TimestampLocalTZTypeInfo) {
      return row ->
          new TimestampLocalTZWritable(
              new TimestampTZ(column.epochSecond(row), column.nanos[row], ZoneOffset.UTC));
    }
    if (HiveVersion.V3_0.isRunning()) {
      return row -> Presto.timestamp(column.epochSecond(row), column.nanos[row]);
    }
    return reused(
        TimestampWritableV2::new,
        (value, row) ->
            value.set(Timestamp.ofEpochSecond(column.epochSecond(row), column.nanos[row])));
  }

  /** One value for each row, since the elements of a list are all alive at once. */
  private static <W> IntFunction<W> reused(Supplier<W> create, Setter<W> setter) {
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
