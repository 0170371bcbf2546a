package dev.forager.iceberg.internal;

import dev.forager.lake.internal.type.PlainValues;
import java.io.Serializable;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Optional;
import java.util.UUID;
import org.apache.iceberg.types.Type;
import org.apache.iceberg.types.Types;
import org.apache.iceberg.util.ByteBuffers;
import org.apache.iceberg.util.DateTimeUtil;

/** Converts between {@link PlainValues} and the values that Iceberg has in its metadata. */
final class IcebergValues {
  private static final long MICROS_PER_SECOND = 1_000_000;

  private IcebergValues() {}

  /** Empty if the type cannot hold the value exactly. */
  static Optional<?> toInternal(Serializable value, Type type) {
    try {
      return convert(value, type);
    } catch (DateTimeParseException | IllegalArgumentException | ArithmeticException unfit) {
      return Optional.empty();
    }
  }

  private static Optional<?> convert(Serializable value, Type type) {
    switch (type.typeId()) {
      case INTEGER:
        return Optional.of(Math.toIntExact((Long) value));
      case DECIMAL:
        return Optional.of(
            ((BigDecimal) value)
                .setScale(((Types.DecimalType) type).scale(), RoundingMode.UNNECESSARY));
      case DATE:
        return Optional.of(Math.toIntExact(((LocalDate) value).toEpochDay()));
      case TIME:
        return PlainValues.inUnits(
            Instant.EPOCH.plusNanos(LocalTime.parse((String) value).toNanoOfDay()),
            MICROS_PER_SECOND);
      case TIMESTAMP:
        return PlainValues.inUnits((Instant) value, MICROS_PER_SECOND);
      case UUID:
        return Optional.of(UUID.fromString((String) value))
            .filter(id -> id.toString().equalsIgnoreCase((String) value));
      case FIXED:
        return Optional.of(ByteBuffer.wrap((byte[]) value))
            .filter(bytes -> bytes.remaining() == ((Types.FixedType) type).length());
      case BINARY:
        return Optional.of(ByteBuffer.wrap((byte[]) value));
      default:
        return Optional.of(value);
    }
  }

  static Serializable toPlain(Object value, Type type) {
    switch (type.typeId()) {
      case INTEGER:
      case LONG:
        return ((Number) value).longValue();
      case DATE:
        return DateTimeUtil.dateFromDays((Integer) value);
      case TIME:
        return DateTimeFormatter.ISO_LOCAL_TIME.format(DateTimeUtil.timeFromMicros((Long) value));
      case TIMESTAMP:
        return DateTimeUtil.timestamptzFromMicros((Long) value).toInstant();
      case STRING:
      case UUID:
        return value.toString();
      case FIXED:
      case BINARY:
        return value instanceof byte[]
            ? (byte[]) value
            : ByteBuffers.toByteArray((ByteBuffer) value);
      default:
        return (Serializable) value;
    }
  }
}
