package dev.forager.lake.internal.type;

import org.apache.hadoop.hive.common.type.HiveChar;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.common.type.HiveVarchar;
import java.time.Instant;
import java.time.LocalDate;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import java.io.Serializable;
import org.apache.hadoop.hive.common.type.TimestampTZ;

import org.apache.hadoop.hive.common.type.Timestamp;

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
        return Instant.ofEpochSecond(((Timestamp) plain).toEpochSecond(), ((Timestamp) plain).getNanos());
      case TIMESTAMPLOCALTZ:
        return ((TimestampTZ) plain).getZonedDateTime().toInstant();
      default:
        return (Serializable) plain;
    }
  }
}
