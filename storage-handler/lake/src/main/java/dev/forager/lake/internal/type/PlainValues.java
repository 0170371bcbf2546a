package dev.forager.lake.internal.type;

import java.io.Serializable;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Optional;
import org.apache.hadoop.hive.common.type.HiveChar;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.common.type.HiveVarchar;
import org.apache.hadoop.hive.common.type.Timestamp;
import org.apache.hadoop.hive.common.type.TimestampTZ;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorConverters;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.typeinfo.PrimitiveTypeInfo;

/** Turns Hive's primitive values into the JDK's. */
public final class PlainValues {
  private PlainValues() {}

  /**
   * A Boolean, Long, Float, Double, BigDecimal, String, byte[], LocalDate or Instant, or null. A
   * TIMESTAMP is taken to be in UTC, and a CHAR loses its padding.
   */
  public static Serializable of(Object value, PrimitiveObjectInspector inspector) {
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
  public static Serializable parse(String text, PrimitiveTypeInfo type) {
    PrimitiveObjectInspector inspector =
        PrimitiveObjectInspectorFactory.getPrimitiveJavaObjectInspector(type);
    return of(
        ObjectInspectorConverters.getConverter(
                PrimitiveObjectInspectorFactory.javaStringObjectInspector, inspector)
            .convert(text),
        inspector);
  }

  /** Empty if the time is no whole number of the units, or too many for a long. */
  public static Optional<Long> inUnits(Instant time, long unitsPerSecond) {
    long nanosPerUnit = 1_000_000_000 / unitsPerSecond;
    return time.getNano() % nanosPerUnit != 0
            || Math.abs(time.getEpochSecond()) >= Long.MAX_VALUE / unitsPerSecond
        ? Optional.empty()
        : Optional.of(time.getEpochSecond() * unitsPerSecond + time.getNano() / nanosPerUnit);
  }
}
