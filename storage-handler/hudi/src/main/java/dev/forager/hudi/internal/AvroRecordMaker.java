package dev.forager.hudi.internal;

import static java.util.stream.Collectors.toList;

import dev.forager.core.internal.column.BytesColumn;
import dev.forager.core.internal.column.Column;
import dev.forager.core.internal.column.ListColumn;
import dev.forager.core.internal.column.PlainValues;
import dev.forager.core.internal.type.ColumnType;
import dev.forager.core.internal.type.ColumnType.Kind;
import dev.forager.core.internal.type.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.apache.avro.Schema;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.IndexedRecord;
import org.apache.avro.util.Utf8;

/**
 * Makes Avro records of the rows in columns. A field of a foreign type stays null, since no query
 * can ask for it.
 */
final class AvroRecordMaker {
  private AvroRecordMaker() {}

  /**
   * The type without the fields that have no values to read. It is foreign itself if there is no
   * way around one.
   */
  static ColumnType readable(Schema nullable) {
    Schema type = AvroValues.present(nullable);
    switch (type.getType()) {
      case RECORD:
        return ColumnType.struct(
            type.getFields().stream()
                .map(field -> new Field(field.name(), readable(field.schema())))
                .filter(field -> field.type().all().noneMatch(part -> part.is(Kind.FOREIGN)))
                .collect(toList()));
      case ARRAY:
        return ColumnType.array(readable(type.getElementType()));
      case MAP:
        return ColumnType.map(ColumnType.of(Kind.STRING), readable(type.getValueType()));
      default:
        return AvroValues.primitive(type);
    }
  }

  /** Takes the columns of the {@link #readable} struct. */
  static IntFunction<IndexedRecord> records(
      Schema schema, ColumnType struct, List<Column> columns) {
    List<Schema.Field> fields = struct.names().stream().map(schema::getField).collect(toList());
    List<IntFunction<?>> values = new ArrayList<>();
    for (int i = 0; i < fields.size(); i++) {
      values.add(values(fields.get(i).schema(), columns.get(i)));
    }
    return row -> {
      IndexedRecord record = new GenericData.Record(schema);
      for (int i = 0; i < fields.size(); i++) {
        record.put(fields.get(i).pos(), values.get(i).apply(row));
      }
      return record;
    };
  }

  private static IntFunction<?> values(Schema nullable, Column column) {
    IntFunction<?> present = present(AvroValues.present(nullable), column);
    return row -> column.isNull[row] ? null : present.apply(row);
  }

  private static IntFunction<?> present(Schema type, Column column) {
    switch (type.getType()) {
      case RECORD:
        return records(type, column.type(), Arrays.asList(column.parts));
      case ARRAY:
        IntFunction<?> elements = values(type.getElementType(), column.parts[0]);
        return row -> ((ListColumn) column).entriesAt(row).mapToObj(elements).collect(toList());
      case MAP:
        BytesColumn keys = (BytesColumn) column.parts[0];
        IntFunction<?> values = values(type.getValueType(), column.parts[1]);
        return row -> {
          Map<Utf8, Object> map = new LinkedHashMap<>();
          ((ListColumn) column)
              .entriesAt(row)
              .forEach(entry -> map.put(new Utf8(keys.copy(entry)), values.apply(entry)));
          return map;
        };
      case STRING:
        return row -> new Utf8(((BytesColumn) column).copy(row));
      default:
        return row -> AvroValues.ofPlain(PlainValues.at(column, row), type);
    }
  }
}
