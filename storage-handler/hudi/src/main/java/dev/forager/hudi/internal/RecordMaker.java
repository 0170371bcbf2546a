package dev.forager.hudi.internal;

import static java.util.stream.Collectors.toList;

import dev.forager.common.internal.hive.DeclaredColumns;
import dev.forager.lake.internal.type.PlainValues;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import org.apache.avro.Schema;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.IndexedRecord;
import org.apache.avro.util.Utf8;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.typeinfo.PrimitiveTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;
import org.apache.hadoop.io.Text;

/**
 * Makes Avro records of rows of Hive's Writables. A field whose type Hive lacks stays null, since
 * no query can ask for it.
 */
final class RecordMaker {
  private final Schema schema;
  private final List<String> names = new ArrayList<>();
  private final List<TypeInfo> types = new ArrayList<>();
  private final List<BiConsumer<Object, IndexedRecord>> setters = new ArrayList<>();

  /** A Hive type, and what makes Avro's value of one of its values. */
  private static final class Part {
    final TypeInfo type;
    final UnaryOperator<Object> toAvro;

    Part(TypeInfo type, UnaryOperator<Object> present) {
      this.type = type;
      toAvro = value -> value == null ? null : present.apply(value);
    }
  }

  RecordMaker(Schema schema) {
    this.schema = schema;
    for (Schema.Field field : schema.getFields()) {
      part(AvroValues.present(field.schema()))
          .ifPresent(
              part -> {
                names.add(field.name());
                types.add(part.type);
                setters.add((value, record) -> record.put(field.pos(), part.toAvro.apply(value)));
              });
    }
  }

  /** The columns of the rows that it takes. */
  DeclaredColumns columns() {
    return new DeclaredColumns(names, types);
  }

  IndexedRecord record(List<?> row) {
    IndexedRecord record = new GenericData.Record(schema);
    for (int i = 0; i < setters.size(); i++) {
      setters.get(i).accept(row.get(i), record);
    }
    return record;
  }

  private static Optional<Part> part(Schema type) {
    switch (type.getType()) {
      case RECORD:
        RecordMaker fields = new RecordMaker(type);
        return Optional.of(
            new Part(
                TypeInfoFactory.getStructTypeInfo(fields.names, fields.types),
                struct -> fields.record((List<?>) struct)));
      case ARRAY:
        return part(AvroValues.present(type.getElementType())).map(RecordMaker::array);
      case MAP:
        return part(AvroValues.present(type.getValueType())).map(RecordMaker::map);
      default:
        return AvroValues.primitive(type).map(hive -> primitive(hive, type));
    }
  }

  private static Part array(Part element) {
    return new Part(
        TypeInfoFactory.getListTypeInfo(element.type),
        list -> ((List<?>) list).stream().map(element.toAvro).collect(toList()));
  }

  private static Part map(Part value) {
    return new Part(
        TypeInfoFactory.getMapTypeInfo(TypeInfoFactory.stringTypeInfo, value.type),
        map -> {
          Map<Utf8, Object> entries = new LinkedHashMap<>();
          ((Map<?, ?>) map)
              .forEach((key, entry) -> entries.put(utf8((Text) key), value.toAvro.apply(entry)));
          return entries;
        });
  }

  private static Part primitive(PrimitiveTypeInfo hive, Schema type) {
    if (type.getType() == Schema.Type.STRING) {
      return new Part(hive, text -> utf8((Text) text));
    }
    PrimitiveObjectInspector inspector =
        PrimitiveObjectInspectorFactory.getPrimitiveWritableObjectInspector(hive);
    return new Part(hive, value -> AvroValues.ofPlain(PlainValues.of(value, inspector), type));
  }

  private static Utf8 utf8(Text text) {
    return new Utf8(text.copyBytes());
  }
}
