package dev.forager.common.internal.rows;

import dev.forager.core.internal.column.PlainValues;
import java.io.Serializable;
import java.time.Instant;
import java.time.LocalDate;
import org.apache.hadoop.hive.common.type.HiveChar;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.common.type.HiveVarchar;
import org.apache.hadoop.hive.common.type.Timestamp;
import org.apache.hadoop.hive.common.type.TimestampTZ;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorConverters;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;

/** Turns Hive's primitive values into {@link PlainValues}, or null. */
public final class HiveValues {
  private HiveValues() {}

  public static Serializable toPlain(Object value, PrimitiveObjectInspector inspector) {
    Object plain = value == null ? null : inspector.getPrimitiveJavaObject(value);
    if (plain == null) {
      return null;
    }
    switch (inspector.getPrimitiveCategory()) {
      case BYTE:
      case SHORT:
      case INT:
      case LONG:
        return ((Number) plain).longValue();
      case DECIMAL:
        return ((HiveDecimal) plain).bigDecimalValue();
      case CHAR:
        return ((HiveChar) plain).getStrippedValue();
      case VARCHAR:
        return ((HiveVarchar) plain).getValue();
      case DATE:
        return LocalDate.ofEpochDay(((org.apache.hadoop.hive.common.type.Date) plain).toEpochDay());
      case TIMESTAMP:
        return Instant.ofEpochSecond(
            ((Timestamp) plain).toEpochSecond(), ((Timestamp) plain).getNanos());
      case TIMESTAMPLOCALTZ:
        return ((TimestampTZ) plain).getZonedDateTime().toInstant();
      default:
        return (Serializable) plain;
    }
  }

  /** What Hive's cast makes of the text, which is null if it is no value of the type. */
  public static Serializable parse(String text, String type) {
    PrimitiveObjectInspector inspector =
        PrimitiveObjectInspectorFactory.getPrimitiveJavaObjectInspector(
            TypeInfoFactory.getPrimitiveTypeInfo(type));
    return toPlain(
        ObjectInspectorConverters.getConverter(
                PrimitiveObjectInspectorFactory.javaStringObjectInspector, inspector)
            .convert(text),
        inspector);
  }
}
