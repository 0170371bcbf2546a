package dev.forager.hudi.internal;

import static java.util.stream.Collectors.toList;

import dev.forager.core.internal.column.PlainValues;
import dev.forager.core.internal.type.ColumnType;
import dev.forager.core.internal.type.ColumnType.Kind;
import dev.forager.lake.internal.type.ColumnMatch;
import dev.forager.lake.internal.type.StoredType;
import java.io.Serializable;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.avro.Conversions;
import org.apache.avro.LogicalTypes;
import org.apache.avro.Schema;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericEnumSymbol;
import org.apache.avro.generic.GenericFixed;
import org.apache.avro.util.Utf8;

/** Translates Avro's types and values, in which Hudi describes a table and merges its records. */
final class AvroValues {
  private static final Conversions.DecimalConversion DECIMALS = new Conversions.DecimalConversion();

  private AvroValues() {}

  static StoredType<Schema> typeOf(Schema nullable) {
    Schema type = present(nullable);
    switch (type.getType()) {
      case RECORD:
        return StoredType.struct(
            type,
            type.getFields().stream().map(Schema.Field::name).collect(toList()),
            type.getFields().stream().map(field -> typeOf(field.schema())).collect(toList()));
      case ARRAY:
        return StoredType.list(type, typeOf(type.getElementType()));
      case MAP:
        return StoredType.map(
            type, typeOf(Schema.create(Schema.Type.STRING)), typeOf(type.getValueType()));
      default:
        return StoredType.primitive(type, primitive(type));
    }
  }

  /**
   * The same, but that a timestamp is its stored number where it is declared as BIGINT, as Hudi's
   * sync tool does by default.
   */
  static StoredType<Schema> typeOf(Schema record, ColumnType declared) {
    return withTimesAsDeclared(ColumnMatch.of(declared, typeOf(record)));
  }

  private static StoredType<Schema> withTimesAsDeclared(ColumnMatch<Schema> match) {
    StoredType<Schema> stored = match.stored();
    if (isTimestamp(stored.source()) && match.declared().is(Kind.BIGINT)) {
      return StoredType.primitive(stored.source(), match.declared());
    }
    List<StoredType<Schema>> parts = new ArrayList<>(stored.children());
    match.parts().stream()
        .filter(ColumnMatch::isStored)
        .forEach(part -> parts.set(part.position(), withTimesAsDeclared(part)));
    return parts.isEmpty() ? stored : stored.withParts(stored.names(), parts);
  }

  static Schema present(Schema type) {
    if (type.getType() != Schema.Type.UNION) {
      return type;
    }
    List<Schema> branches =
        type.getTypes().stream()
            .filter(branch -> branch.getType() != Schema.Type.NULL)
            .collect(toList());
    return branches.size() == 1 ? branches.get(0) : type;
  }

  /** The type of a field whose path has dots between its names. */
  static Optional<Schema> typeAt(Schema record, String path) {
    Optional<Schema> type = Optional.of(record);
    for (String name : path.split("\\.", -1)) {
      type =
          type.filter(owner -> owner.getType() == Schema.Type.RECORD)
              .map(owner -> owner.getField(name))
              .map(field -> present(field.schema()));
    }
    return type;
  }

  static boolean isTimestamp(Schema type) {
    return logicalName(type).contains("timestamp-");
  }

  static ChronoUnit timeUnit(Schema timestamp) {
    return logicalName(timestamp).endsWith("millis") ? ChronoUnit.MILLIS : ChronoUnit.MICROS;
  }

  private static String logicalName(Schema type) {
    return type.getLogicalType() == null ? "" : type.getLogicalType().getName();
  }

  /** Foreign for a nested type too. */
  static ColumnType primitive(Schema type) {
    String logical = logicalName(type);
    if (logical.equals("decimal")) {
      LogicalTypes.Decimal decimal = (LogicalTypes.Decimal) type.getLogicalType();
      return ColumnType.decimal(decimal.getPrecision(), decimal.getScale());
    }
    if (isTimestamp(type)) {
      return ColumnType.of(
          logical.startsWith("local-") ? Kind.TIMESTAMP : Kind.TIMESTAMP_WITH_LOCAL_TIME_ZONE);
    }
    if (logical.startsWith("time-")) {
      return ColumnType.foreign(type.toString());
    }
    switch (type.getType()) {
      case BOOLEAN:
      case FLOAT:
      case DOUBLE:
      case STRING:
        return ColumnType.of(Kind.valueOf(type.getType().name()));
      case INT:
        return ColumnType.of(logical.equals("date") ? Kind.DATE : Kind.INT);
      case LONG:
        return ColumnType.of(Kind.BIGINT);
      case ENUM:
        return ColumnType.of(Kind.STRING);
      case BYTES:
      case FIXED:
        return ColumnType.of(Kind.BINARY);
      default:
        return ColumnType.foreign(type.toString());
    }
  }

  /** A primitive value, in Avro's form or the JDK's, as one of the {@link PlainValues}. */
  static Serializable plain(Object value, Schema type) {
    if (value instanceof CharSequence || value instanceof GenericEnumSymbol) {
      return value.toString();
    }
    if (value instanceof Integer || value instanceof Long) {
      long number = ((Number) value).longValue();
      if (isTimestamp(type)) {
        return Instant.EPOCH.plus(number, timeUnit(type));
      }
      return logicalName(type).equals("date")
          ? LocalDate.ofEpochDay(number)
          : (Serializable) number;
    }
    if (value instanceof ByteBuffer || value instanceof GenericFixed) {
      byte[] bytes =
          value instanceof GenericFixed
              ? ((GenericFixed) value).bytes()
              : remaining(((ByteBuffer) value).duplicate());
      return logicalName(type).equals("decimal")
          ? new BigDecimal(
              new BigInteger(bytes), ((LogicalTypes.Decimal) type.getLogicalType()).getScale())
          : bytes;
    }
    if (value instanceof java.sql.Timestamp) {
      return ((java.sql.Timestamp) value).toInstant();
    }
    return value instanceof java.sql.Date
        ? ((java.sql.Date) value).toLocalDate()
        : (Serializable) value;
  }

  /** Avro's form of one of the {@link PlainValues}, which may be of a type that promotes to it. */
  static Object ofPlain(Serializable value, Schema type) {
    switch (type.getType()) {
      case INT:
        return Math.toIntExact(
            value instanceof LocalDate ? ((LocalDate) value).toEpochDay() : (Long) value);
      case LONG:
        return value instanceof Instant ? inUnits((Instant) value, timeUnit(type)) : value;
      case FLOAT:
        return ((Number) value).floatValue();
      case DOUBLE:
        return value instanceof Double ? value : Double.valueOf(value.toString());
      case STRING:
        return new Utf8(value.toString());
      case ENUM:
        return new GenericData.EnumSymbol(type, value);
      case BYTES:
        return value instanceof BigDecimal
            ? DECIMALS.toBytes((BigDecimal) value, type, type.getLogicalType())
            : ByteBuffer.wrap((byte[]) value);
      case FIXED:
        return value instanceof BigDecimal
            ? DECIMALS.toFixed((BigDecimal) value, type, type.getLogicalType())
            : new GenericData.Fixed(type, (byte[]) value);
      default:
        return value;
    }
  }

  static long inUnits(Instant time, ChronoUnit unit) {
    return unit == ChronoUnit.MILLIS
        ? time.toEpochMilli()
        : time.getEpochSecond() * 1_000_000 + time.getNano() / 1_000;
  }

  private static byte[] remaining(ByteBuffer buffer) {
    byte[] bytes = new byte[buffer.remaining()];
    buffer.get(bytes);
    return bytes;
  }
}
