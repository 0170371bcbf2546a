package dev.forager.hudi.internal;

import static java.util.stream.Collectors.toList;

import dev.forager.lake.internal.type.Match;
import dev.forager.lake.internal.type.StoredType;
import dev.forager.lake.internal.vector.Target;
import java.io.Serializable;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.avro.Conversions;
import org.apache.avro.LogicalTypes;
import org.apache.avro.Schema;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericEnumSymbol;
import org.apache.avro.generic.GenericFixed;
import org.apache.avro.generic.IndexedRecord;
import org.apache.avro.util.Utf8;
import org.apache.hadoop.hive.serde2.typeinfo.PrimitiveTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;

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
        return primitive(type)
            .map(hive -> StoredType.primitive(type, hive.getTypeName(), hive))
            .orElseGet(() -> StoredType.foreign(type, type.toString()));
    }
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

  static Optional<PrimitiveTypeInfo> primitive(Schema type) {
    String logical = logicalName(type);
    if (logical.equals("decimal")) {
      LogicalTypes.Decimal decimal = (LogicalTypes.Decimal) type.getLogicalType();
      return StoredType.decimal(decimal.getPrecision(), decimal.getScale());
    }
    if (isTimestamp(type)) {
      return Optional.of(
          logical.startsWith("local-")
              ? TypeInfoFactory.timestampTypeInfo
              : TypeInfoFactory.timestampLocalTZTypeInfo);
    }
    if (logical.startsWith("time-")) {
      return Optional.empty();
    }
    switch (type.getType()) {
      case BOOLEAN:
      case FLOAT:
      case DOUBLE:
      case STRING:
        return Optional.of(TypeInfoFactory.getPrimitiveTypeInfo(type.getType().getName()));
      case INT:
        return Optional.of(
            logical.equals("date") ? TypeInfoFactory.dateTypeInfo : TypeInfoFactory.intTypeInfo);
      case LONG:
        return Optional.of(TypeInfoFactory.longTypeInfo);
      case ENUM:
        return Optional.of(TypeInfoFactory.stringTypeInfo);
      case BYTES:
      case FIXED:
        return Optional.of(TypeInfoFactory.binaryTypeInfo);
      default:
        return Optional.empty();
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

  private static long inUnits(Instant time, ChronoUnit unit) {
    return unit == ChronoUnit.MILLIS
        ? time.toEpochMilli()
        : time.getEpochSecond() * 1_000_000 + time.getNano() / 1_000;
  }

  private static byte[] remaining(ByteBuffer buffer) {
    byte[] bytes = new byte[buffer.remaining()];
    buffer.get(bytes);
    return bytes;
  }

  /** Copies a field of a record, if it is stored. */
  static void copyField(IndexedRecord record, Match<Schema> field, Target target, int row) {
    if (field.isStored()) {
      copy(record.get(field.position()), field, target, row);
    }
  }

  private static void copy(Object value, Match<Schema> match, Target target, int row) {
    if (value == null) {
      return;
    }
    List<Match<Schema>> parts = match.parts();
    if (value instanceof Utf8) {
      target.setBytes(row, ((Utf8) value).getBytes(), 0, ((Utf8) value).getByteLength());
      return;
    }
    if (parts.isEmpty()) {
      target.set(row, plain(value, match.stored().source()));
      return;
    }
    target.start(row);
    if (value instanceof IndexedRecord) {
      for (int i = 0; i < parts.size(); i++) {
        copyField((IndexedRecord) value, parts.get(i), target.parts().get(i), row);
      }
    } else if (value instanceof Map) {
      ((Map<?, ?>) value)
          .forEach((key, entry) -> copyEntry(parts, target, target.addEntry(row), key, entry));
    } else {
      ((Collection<?>) value)
          .forEach(element -> copyEntry(parts, target, target.addEntry(row), element));
    }
  }

  private static void copyEntry(
      List<Match<Schema>> parts, Target target, int entry, Object... values) {
    for (int i = 0; i < values.length; i++) {
      copy(values[i], parts.get(i), target.parts().get(i), entry);
    }
  }
}
