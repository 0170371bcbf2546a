package dev.forager.lake.internal.handler;

import dev.forager.common.internal.rows.CarriedRow;
import dev.forager.common.internal.rows.HiveValues;
import dev.forager.core.internal.column.PlainValues;
import dev.forager.core.internal.type.Field;
import dev.forager.lake.internal.type.ColumnMatch;
import dev.forager.lake.internal.type.StoredType;
import java.io.Serializable;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.hive.serde2.objectinspector.ListObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.MapObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;

/**
 * Turns Hive's rows into a format's, and refuses a value that the format would not keep as it is.
 * Both sides hold their values as plain objects.
 *
 * @param <T> the format's class for types
 * @param <R> its class for rows and structs
 */
public abstract class RowConverter<T, R> {
  private static final int NANO_DIGITS = 9;

  private final String format;
  private final ColumnMatch<T> table;

  protected RowConverter(String format, ColumnMatch<T> table) {
    this.format = format;
    this.table = table;
  }

  protected abstract boolean isRequired(T type);

  /** Takes the fields in their stored order. */
  protected abstract R struct(T type, Object[] fields);

  protected abstract Object list(Object[] elements);

  protected abstract Object map(Map<Object, Object> entries);

  /** Takes one of the {@link PlainValues}, never null. */
  protected abstract Object primitive(Serializable value, ColumnMatch<T> match);

  public final R convert(CarriedRow row) {
    return convertStruct(row.row(), row.inspector(), table);
  }

  /** See {@link WriteShuffle}. */
  public final boolean hasShuffleKey(CarriedRow row) {
    return row.inspector().getAllStructFieldRefs().size() > table.parts().size();
  }

  private Object convertValue(Object value, ObjectInspector inspector, ColumnMatch<T> match) {
    if (value == null) {
      return null;
    }
    switch (match.stored().type().kind()) {
      case STRUCT:
        return convertStruct(value, (StructObjectInspector) inspector, match);
      case ARRAY:
        ListObjectInspector list = (ListObjectInspector) inspector;
        return list(
            list.getList(value).stream()
                .map(
                    element ->
                        part(element, list.getListElementObjectInspector(), match.parts().get(0)))
                .toArray());
      case MAP:
        return convertMap(value, (MapObjectInspector) inspector, match);
      default:
        Serializable plain = HiveValues.toPlain(value, (PrimitiveObjectInspector) inspector);
        return plain == null ? null : primitive(plain, match);
    }
  }

  private R convertStruct(Object value, StructObjectInspector inspector, ColumnMatch<T> match) {
    List<StoredType<T>> stored = match.stored().children();
    Object[] values = new Object[stored.size()];
    List<? extends StructField> fields = inspector.getAllStructFieldRefs();
    for (int i = 0; i < match.parts().size(); i++) {
      ColumnMatch<T> field = match.parts().get(i);
      values[field.position()] =
          convertValue(
              inspector.getStructFieldData(value, fields.get(i)),
              fields.get(i).getFieldObjectInspector(),
              field);
    }
    for (int i = 0; i < stored.size(); i++) {
      if (values[i] == null && isRequired(stored.get(i).source())) {
        throw nullRefused(Field.pathBelow(match.path(), match.stored().names().get(i)));
      }
    }
    return struct(match.stored().source(), values);
  }

  private Object convertMap(Object value, MapObjectInspector inspector, ColumnMatch<T> match) {
    Map<Object, Object> entries = new LinkedHashMap<>();
    inspector
        .getMap(value)
        .forEach(
            (key, entry) ->
                entries.put(
                    part(key, inspector.getMapKeyObjectInspector(), match.parts().get(0)),
                    part(entry, inspector.getMapValueObjectInspector(), match.parts().get(1))));
    if (entries.containsKey(null)) {
      throw nullRefused(match.parts().get(0).path());
    }
    return map(entries);
  }

  private Object part(Object value, ObjectInspector inspector, ColumnMatch<T> match) {
    Object converted = convertValue(value, inspector, match);
    if (converted == null && isRequired(match.stored().source())) {
      throw nullRefused(match.path());
    }
    return converted;
  }

  private IllegalArgumentException nullRefused(String path) {
    return new IllegalArgumentException(
        "Cannot write NULL to " + path + ", which is NOT NULL in " + format);
  }

  /** Drops the digits of a time that a column has no room for, as Spark does. */
  protected static Instant cutTo(int digits, Instant time) {
    int unit = (int) Math.pow(10, NANO_DIGITS - digits);
    return Instant.ofEpochSecond(time.getEpochSecond(), time.getNano() - time.getNano() % unit);
  }

  protected final IllegalArgumentException inexact(
      Serializable value, ColumnMatch<T> match, String holder) {
    return new IllegalArgumentException(
        "Cannot write "
            + describe(value)
            + " to "
            + match.path()
            + ": "
            + format
            + "'s "
            + holder
            + " cannot hold it exactly");
  }

  private static String describe(Serializable value) {
    if (value instanceof byte[]) {
      return ((byte[]) value).length + " bytes";
    }
    return value instanceof String
        ? ((String) value).codePoints().count() + " characters"
        : value.toString();
  }
}
