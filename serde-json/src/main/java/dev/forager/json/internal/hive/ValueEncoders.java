package dev.forager.json.internal.hive;

import dev.forager.json.internal.bytes.ByteBuilder;
import dev.forager.json.internal.encode.JsonWriter;
import dev.forager.json.internal.encode.TimeWriter;
import dev.forager.json.internal.encode.UnwritableException;
import dev.forager.json.internal.table.Field;
import dev.forager.json.internal.table.JsonTable;
import dev.forager.json.internal.table.Type;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.apache.hadoop.hive.common.type.Timestamp;
import org.apache.hadoop.hive.common.type.TimestampTZ;
import org.apache.hadoop.hive.serde2.io.HiveDecimalWritable;
import org.apache.hadoop.hive.serde2.objectinspector.ListObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.MapObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.BinaryObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.BooleanObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.ByteObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.DateObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.DoubleObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.FloatObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.HiveCharObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.HiveDecimalObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.HiveVarcharObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.IntObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.LongObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.ShortObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.StringObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.TimestampLocalTZObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.TimestampObjectInspector;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.Text;

/** Builds the encoders that write Hive's values as JSON. */
public final class ValueEncoders {
  /** Writes a value of the inspector that it was built for. */
  public interface Encoder {
    void write(Object value);
  }

  private final JsonTable table;
  private final JsonWriter writer;
  private final ByteBuilder out;
  private final TimeWriter times;

  public ValueEncoders(JsonTable table, JsonWriter writer) {
    this.table = table;
    this.writer = writer;
    out = writer.out();
    times = new TimeWriter(writer, table.timeFormats());
  }

  /** An encoder that also takes null. */
  public Encoder of(Type type, ObjectInspector inspector) {
    Encoder encoder = notNull(type, inspector);
    return value -> {
      if (value == null) {
        writer.writeNull();
      } else {
        encoder.write(value);
      }
    };
  }

  private Encoder notNull(Type type, ObjectInspector inspector) {
    switch (inspector.getCategory()) {
      case LIST:
        return array(type, (ListObjectInspector) inspector);
      case MAP:
        return map(type, (MapObjectInspector) inspector);
      case STRUCT:
        return object(type.fields(), (StructObjectInspector) inspector, position -> true);
      default:
        return primitive((PrimitiveObjectInspector) inspector);
    }
  }

  private Encoder array(Type type, ListObjectInspector inspector) {
    Encoder element = of(type.element(), inspector.getListElementObjectInspector());
    return value -> {
      int start = out.length();
      for (Object next : inspector.getList(value)) {
        out.append(',');
        element.write(next);
      }
      enclose(start, '[', ']');
    };
  }

  private Encoder map(Type type, MapObjectInspector inspector) {
    Encoder keys = notNull(type.key(), inspector.getMapKeyObjectInspector());
    Encoder values = of(type.value(), inspector.getMapValueObjectInspector());
    return value -> {
      int start = out.length();
      for (Map.Entry<?, ?> entry : inspector.getMap(value).entrySet()) {
        if (entry.getKey() == null) {
          throw new UnwritableException("a map has a NULL key");
        }
        out.append(',');
        int key = out.length();
        keys.write(entry.getKey());
        writer.endKey(key);
        values.write(entry.getValue());
      }
      enclose(start, '{', '}');
    };
  }

  /** Writes the chosen fields of a struct or row. */
  Encoder object(List<Field> fields, StructObjectInspector inspector, IntPredicate isWritten) {
    Member[] members =
        IntStream.range(0, fields.size())
            .filter(isWritten)
            .mapToObj(
                i ->
                    new Member(
                        fields.get(i),
                        i,
                        inspector.getAllStructFieldRefs().get(i).getFieldObjectInspector()))
            .toArray(Member[]::new);
    return value -> {
      int start = out.length();
      List<?> values = inspector.getStructFieldsDataAsList(value);
      for (Member member : members) {
        member.write(member.position < values.size() ? values.get(member.position) : null);
      }
      enclose(start, '{', '}');
    };
  }

  /** Each item was written behind a comma; the first of those becomes the opening bracket. */
  private void enclose(int start, char open, char close) {
    if (out.length() == start) {
      out.append(open);
    } else {
      out.bytes()[start] = (byte) open;
    }
    out.append(close);
  }

  private Encoder primitive(PrimitiveObjectInspector inspector) {
    switch (inspector.getPrimitiveCategory()) {
      case BOOLEAN:
        return value -> writer.writeBoolean(((BooleanObjectInspector) inspector).get(value));
      case BYTE:
        return value -> writer.writeLong(((ByteObjectInspector) inspector).get(value));
      case SHORT:
        return value -> writer.writeLong(((ShortObjectInspector) inspector).get(value));
      case INT:
        return value -> writer.writeLong(((IntObjectInspector) inspector).get(value));
      case LONG:
        return value -> writer.writeLong(((LongObjectInspector) inspector).get(value));
      case FLOAT:
        return value -> writer.writeFloat(((FloatObjectInspector) inspector).get(value));
      case DOUBLE:
        return value -> writer.writeDouble(((DoubleObjectInspector) inspector).get(value));
      case DECIMAL:
        return value ->
            writeDecimal(
                ((HiveDecimalObjectInspector) inspector).getPrimitiveWritableObject(value));
      case STRING:
        return value ->
            writeText(((StringObjectInspector) inspector).getPrimitiveWritableObject(value));
      case VARCHAR:
        return value ->
            writeText(
                ((HiveVarcharObjectInspector) inspector)
                    .getPrimitiveWritableObject(value)
                    .getTextValue());
      case CHAR:
        return value ->
            writeUnpadded(
                ((HiveCharObjectInspector) inspector)
                    .getPrimitiveWritableObject(value)
                    .getTextValue());
      case BINARY:
        return value ->
            writeBinary(((BinaryObjectInspector) inspector).getPrimitiveWritableObject(value));
      case DATE:
        return value ->
            times.writeDate(
                ((DateObjectInspector) inspector).getPrimitiveWritableObject(value).getDays());
      case TIMESTAMP:
        return value ->
            writeTimestamp(((TimestampObjectInspector) inspector).getPrimitiveJavaObject(value));
      case TIMESTAMPLOCALTZ:
        return value ->
            writeInstant(
                ((TimestampLocalTZObjectInspector) inspector).getPrimitiveJavaObject(value));
      case VOID:
        return value -> writer.writeNull();
      default:
        throw new UnwritableException("the type " + inspector.getTypeName() + " has no JSON form");
    }
  }

  private void writeDecimal(HiveDecimalWritable value) {
    // Hive's inspector returns null for a value that overflows the type.
    if (value == null || !value.isSet()) {
      throw new UnwritableException("a decimal has more whole digits than its type");
    }
    writer.writeNumber(value.toString());
  }

  private void writeText(Text value) {
    writer.writeString(value.getBytes(), value.getLength());
  }

  /** Hive's own stripping also takes zero bytes, and looks past the end of a reused value. */
  private void writeUnpadded(Text value) {
    int length = value.getLength();
    while (length > 0 && value.getBytes()[length - 1] == ' ') {
      length--;
    }
    writer.writeString(value.getBytes(), length);
  }

  private void writeBinary(BytesWritable value) {
    if (table.binaryIsText()) {
      writer.writeString(value.getBytes(), value.getLength());
    } else {
      writer.writeBase64(value.getBytes(), value.getLength());
    }
  }

  private void writeTimestamp(Timestamp value) {
    times.writeTimestamp(value.toEpochSecond(), value.getNanos());
  }

  private void writeInstant(TimestampTZ value) {
    times.writeTimestamp(value.getEpochSecond(), value.getNanos());
  }

  private final class Member {
    private final String name;
    private final int position;
    private final ByteBuilder lead = new ByteBuilder();
    private final Encoder encoder;

    Member(Field field, int position, ObjectInspector inspector) {
      this.position = position;
      name = field.name();
      lead.append(',');
      lead.append(writer.keyText(table.keys().keyOf(name)));
      encoder = notNull(field.type(), inspector);
    }

    void write(Object value) {
      if (value != null) {
        out.append(lead);
        try {
          encoder.write(value);
        } catch (UnwritableException e) {
          throw e.within(name);
        }
      } else if (table.writesNulls()) {
        out.append(lead);
        writer.writeNull();
      }
    }
  }
}
