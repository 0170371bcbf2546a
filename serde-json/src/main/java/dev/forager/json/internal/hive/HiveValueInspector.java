package dev.forager.json.internal.hive;

import dev.forager.json.internal.encode.JsonWriter;
import dev.forager.json.internal.encode.ValueInspector;
import dev.forager.json.internal.engine.UnwritableException;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.hadoop.hive.common.type.TimestampTZ;
import org.apache.hadoop.hive.serde2.io.DateWritableV2;
import org.apache.hadoop.hive.serde2.io.HiveCharWritable;
import org.apache.hadoop.hive.serde2.io.HiveDecimalWritable;
import org.apache.hadoop.hive.serde2.io.HiveVarcharWritable;
import org.apache.hadoop.hive.serde2.io.TimestampWritableV2;
import org.apache.hadoop.hive.serde2.objectinspector.ListObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.MapObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.BooleanObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.ByteObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.DoubleObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.FloatObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.IntObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.LongObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.ShortObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.DecimalTypeInfo;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.Text;

/** Shows Hive's values to the JSON encoder. */
public final class HiveValueInspector implements ValueInspector {
  private final ObjectInspector inspector;

  public HiveValueInspector(ObjectInspector inspector) {
    this.inspector = inspector;
  }

  @Override
  public ValueInspector part(int position) {
    switch (inspector.getCategory()) {
      case LIST:
        return new HiveValueInspector(
            ((ListObjectInspector) inspector).getListElementObjectInspector());
      case MAP:
        MapObjectInspector map = (MapObjectInspector) inspector;
        return new HiveValueInspector(
            position == 0 ? map.getMapKeyObjectInspector() : map.getMapValueObjectInspector());
      case STRUCT:
        List<? extends StructField> fields =
            ((StructObjectInspector) inspector).getAllStructFieldRefs();
        if (position >= fields.size()) {
          throw new UnwritableException("the row has fewer fields than the table has columns");
        }
        return new HiveValueInspector(fields.get(position).getFieldObjectInspector());
      // A bare NULL may stand for a value of any type.
      default:
        return this;
    }
  }

  @Override
  public List<?> itemsOf(Object value) {
    return inspector instanceof StructObjectInspector
        ? ((StructObjectInspector) inspector).getStructFieldsDataAsList(value)
        : ((ListObjectInspector) inspector).getList(value);
  }

  @Override
  public Map<?, ?> entriesOf(Object map) {
    return ((MapObjectInspector) inspector).getMap(map);
  }

  @Override
  public Consumer<Object> writingTo(JsonWriter writer) {
    PrimitiveObjectInspector values = (PrimitiveObjectInspector) inspector;
    switch (values.getPrimitiveCategory()) {
      case BOOLEAN:
        return value -> writer.writeBoolean(((BooleanObjectInspector) values).get(value));
      case BYTE:
        return value -> writer.writeLong(((ByteObjectInspector) values).get(value));
      case SHORT:
        return value -> writer.writeLong(((ShortObjectInspector) values).get(value));
      case INT:
        return value -> writer.writeLong(((IntObjectInspector) values).get(value));
      case LONG:
        return value -> writer.writeLong(((LongObjectInspector) values).get(value));
      case FLOAT:
        return value -> writer.writeFloat(((FloatObjectInspector) values).get(value));
      case DOUBLE:
        return value -> writer.writeDouble(((DoubleObjectInspector) values).get(value));
      case DECIMAL:
        DecimalTypeInfo type = (DecimalTypeInfo) values.getTypeInfo();
        // The inspector would copy each value to make it fit.
        return value ->
            writeDecimal(
                (HiveDecimalWritable)
                    (fits(value, type) ? value : values.getPrimitiveWritableObject(value)),
                writer);
      case STRING:
        return value -> writeText((Text) values.getPrimitiveWritableObject(value), writer);
      case VARCHAR:
        return value ->
            writeText(
                ((HiveVarcharWritable) values.getPrimitiveWritableObject(value)).getTextValue(),
                writer);
      case CHAR:
        return value ->
            writeUnpadded(
                ((HiveCharWritable) values.getPrimitiveWritableObject(value)).getTextValue(),
                writer);
      case BINARY:
        return value -> {
          BytesWritable bytes = (BytesWritable) values.getPrimitiveWritableObject(value);
          writer.writeBinary(bytes.getBytes(), bytes.getLength());
        };
      case DATE:
        return value ->
            writer.writeDate(((DateWritableV2) values.getPrimitiveWritableObject(value)).getDays());
      case TIMESTAMP:
        return value -> {
          TimestampWritableV2 time = (TimestampWritableV2) values.getPrimitiveWritableObject(value);
          writer.writeTimestamp(time.getSeconds(), time.getNanos());
        };
      case TIMESTAMPLOCALTZ:
        return value -> {
          TimestampTZ time = (TimestampTZ) values.getPrimitiveJavaObject(value);
          writer.writeTimestamp(time.getEpochSecond(), time.getNanos());
        };
      case VOID:
        return value -> writer.writeNull();
      default:
        throw new UnwritableException("the type " + values.getTypeName() + " has no JSON form");
    }
  }

  private static boolean fits(Object value, DecimalTypeInfo type) {
    if (!(value instanceof HiveDecimalWritable)) {
      return false;
    }
    HiveDecimalWritable decimal = (HiveDecimalWritable) value;
    return decimal.isSet()
        && decimal.scale() <= type.scale()
        && decimal.precision() - decimal.scale() <= type.precision() - type.scale();
  }

  private static void writeDecimal(HiveDecimalWritable value, JsonWriter writer) {
    // Hive's inspector returns null for a value that overflows the type.
    if (value == null || !value.isSet()) {
      throw new UnwritableException("a decimal has more whole digits than its type");
    }
    if (HiveDecimalWritable.isPrecisionDecimal64(value.precision())) {
      writer.writeDecimal(value.serialize64(value.scale()), value.scale());
    } else {
      writer.writeNumber(value.toString());
    }
  }

  private static void writeText(Text value, JsonWriter writer) {
    writer.writeString(value.getBytes(), value.getLength());
  }

  /** Hive's own stripping also takes zero bytes, and looks past the end of a reused value. */
  private static void writeUnpadded(Text value, JsonWriter writer) {
    int length = value.getLength();
    while (length > 0 && value.getBytes()[length - 1] == ' ') {
      length--;
    }
    writer.writeString(value.getBytes(), length);
  }
}
