package dev.forager.iceberg.internal.table;

import dev.forager.core.internal.column.PlainValues;
import java.io.Serializable;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Optional;
import java.util.UUID;
import org.apache.iceberg.types.Type;
import org.apache.iceberg.types.Types;
import org.apache.iceberg.util.ByteBuffers;
import org.apache.iceberg.util.DateTimeUtil;
import org.apache.iceberg.util.UUIDUtil;

/** Converts between {@link PlainValues} and the values that Iceberg has in its metadata. */
public final class IcebergValues {
  private static final long MICROS_PER_SECOND = 1_000_000;
  private static final long NANOS_PER_SECOND = 1_000_000_000;

  private IcebergValues() {}

  /** Empty if the type cannot hold the value exactly. */
  public static Optional<?> toInternal(Serializable value, Type type) {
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
        return IcebergTypes.isInNanoseconds(type)
            ? PlainValues.inUnits((Instant) value, NANOS_PER_SECOND)
            : Optional.of(value);
    }
  }

  public static Serializable toPlain(Object value, Type type) {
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
        return value.toString();
      case UUID:
        return (value instanceof byte[] ? UUIDUtil.convert((byte[]) value) : value).toString();
      case FIXED:
      case BINARY:
        return value instanceof byte[]
            ? (byte[]) value
            : ByteBuffers.toByteArray((ByteBuffer) value);
      default:
        return IcebergTypes.isInNanoseconds(type)
            ? Instant.EPOCH.plusNanos((Long) value)
            : (Serializable) value;
    }
  }

  /** Takes a value of a generic record, which differs from the internal one for times alone. */
  public static Serializable fromRecord(Object value, Type type) {
    if (value instanceof LocalDateTime) {
      return ((LocalDateTime) value).toInstant(ZoneOffset.UTC);
    }
    if (value instanceof OffsetDateTime) {
      return ((OffsetDateTime) value).toInstant();
    }
    if (value instanceof LocalTime) {
      return DateTimeFormatter.ISO_LOCAL_TIME.format((LocalTime) value);
    }
    return value instanceof LocalDate ? (LocalDate) value : toPlain(value, type);
  }
}
