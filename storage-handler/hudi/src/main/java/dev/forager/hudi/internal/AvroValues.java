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
import org.apache.avro.LogicalTypes;
import org.apache.avro.Schema;
import org.apache.avro.generic.GenericFixed;
import org.apache.avro.generic.IndexedRecord;
import org.apache.hadoop.hive.serde2.typeinfo.PrimitiveTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;

/** Translates the types and values of the records in logs. */
final class AvroValues {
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

  private static Schema present(Schema type) {
    if (type.getType() != Schema.Type.UNION) {
      return type;
    }
    List<Schema> branches =
        type.getTypes().stream()
            .filter(branch -> branch.getType() != Schema.Type.NULL)
            .collect(toList());
    return branches.size() == 1 ? branches.get(0) : type;
  }

  private static String logicalName(Schema type) {
    return type.getLogicalType() == null ? "" : type.getLogicalType().getName();
  }

  private static Optional<PrimitiveTypeInfo> primitive(Schema type) {
    String logical = logicalName(type);
    if (logical.equals("decimal")) {
      LogicalTypes.Decimal decimal = (LogicalTypes.Decimal) type.getLogicalType();
      return StoredType.decimal(decimal.getPrecision(), decimal.getScale());
    }
    if (logical.contains("timestamp-")) {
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

  /** A primitive value as one of the {@link PlainValues}. */
  static Serializable plain(Object value, Schema nullable) {
    Schema type = present(nullable);
    String logical = logicalName(type);
    if (value instanceof ByteBuffer || value instanceof GenericFixed) {
      byte[] bytes =
          value instanceof GenericFixed
              ? ((GenericFixed) value).bytes()
              : remaining(((ByteBuffer) value).duplicate());
      return logical.equals("decimal")
          ? new BigDecimal(
              new BigInteger(bytes), ((LogicalTypes.Decimal) type.getLogicalType()).getScale())
          : bytes;
    }
    if (value instanceof Integer || value instanceof Long) {
      long number = ((Number) value).longValue();
      if (logical.contains("timestamp-")) {
        return Instant.EPOCH.plus(
            number, logical.endsWith("millis") ? ChronoUnit.MILLIS : ChronoUnit.MICROS);
      }
      return logical.equals("date") ? LocalDate.ofEpochDay(number) : (Serializable) number;
    }
    return value == null || value instanceof Number || value instanceof Boolean
        ? (Serializable) value
        : value.toString();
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
