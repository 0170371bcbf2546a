package dev.forager.paimon.internal;

import static java.util.stream.Collectors.toList;

import dev.forager.lake.internal.type.StoredType;
import java.io.Serializable;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Locale;
import java.util.Optional;
import org.apache.hadoop.hive.common.type.HiveChar;
import org.apache.hadoop.hive.common.type.HiveVarchar;
import org.apache.hadoop.hive.serde2.typeinfo.PrimitiveTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;
import org.apache.paimon.data.BinaryString;
import org.apache.paimon.data.Decimal;
import org.apache.paimon.data.Timestamp;
import org.apache.paimon.types.ArrayType;
import org.apache.paimon.types.DataType;
import org.apache.paimon.types.DataTypeChecks;
import org.apache.paimon.types.DecimalType;
import org.apache.paimon.types.MapType;
import org.apache.paimon.types.RowType;

/** Translates Paimon's types. */
final class PaimonTypes {
  private PaimonTypes() {}

  static StoredType<DataType> of(DataType type) {
    String description = type.copy(true).asSQLString();
    switch (type.getTypeRoot()) {
      case ARRAY:
        return StoredType.list(type, of(((ArrayType) type).getElementType()));
      case MAP:
        return StoredType.map(
            type, of(((MapType) type).getKeyType()), of(((MapType) type).getValueType()));
      case ROW:
        RowType row = (RowType) type;
        return StoredType.struct(
            type,
            row.getFieldNames(),
            row.getFieldTypes().stream().map(PaimonTypes::of).collect(toList()));
      default:
        return primitive(type)
            .map(primitive -> StoredType.primitive(type, description, primitive))
            .orElseGet(() -> StoredType.foreign(type, description));
    }
  }

  private static Optional<PrimitiveTypeInfo> primitive(DataType type) {
    switch (type.getTypeRoot()) {
      case BOOLEAN:
      case TINYINT:
      case SMALLINT:
      case INTEGER:
      case BIGINT:
      case FLOAT:
      case DOUBLE:
      case DATE:
      case DECIMAL:
        return Optional.of(spelledAlike(type));
      case CHAR:
        return Optional.of(text(type, HiveChar.MAX_CHAR_LENGTH));
      case VARCHAR:
        return Optional.of(text(type, HiveVarchar.MAX_VARCHAR_LENGTH));
      case BINARY:
      case VARBINARY:
        return Optional.of(TypeInfoFactory.binaryTypeInfo);
      case TIMESTAMP_WITHOUT_TIME_ZONE:
        return Optional.of(TypeInfoFactory.timestampTypeInfo);
      case TIMESTAMP_WITH_LOCAL_TIME_ZONE:
        return Optional.of(TypeInfoFactory.timestampLocalTZTypeInfo);
      default:
        return Optional.empty();
    }
  }

  private static PrimitiveTypeInfo text(DataType type, int longest) {
    return DataTypeChecks.getLength(type) > longest
        ? TypeInfoFactory.stringTypeInfo
        : spelledAlike(type);
  }

  private static PrimitiveTypeInfo spelledAlike(DataType type) {
    return TypeInfoFactory.getPrimitiveTypeInfo(
        type.copy(true).asSQLString().toLowerCase(Locale.ROOT).replace(" ", ""));
  }

  static int nanoOfSecond(Timestamp time) {
    return (int) Math.floorMod(time.getMillisecond(), 1000L) * 1_000_000
        + time.getNanoOfMillisecond();
  }

  /** Paimon's form of one of the {@link PlainValues}, which the type must be able to hold. */
  static Object toInternal(Serializable value, DataType type) {
    switch (type.getTypeRoot()) {
      case TINYINT:
        return ((Long) value).byteValue();
      case SMALLINT:
        return ((Long) value).shortValue();
      case INTEGER:
        return ((Long) value).intValue();
      case DATE:
        return Math.toIntExact(((LocalDate) value).toEpochDay());
      case DECIMAL:
        DecimalType decimal = (DecimalType) type;
        return Decimal.fromBigDecimal(
            (BigDecimal) value, decimal.getPrecision(), decimal.getScale());
      case CHAR:
      case VARCHAR:
        return BinaryString.fromString((String) value);
      case TIMESTAMP_WITHOUT_TIME_ZONE:
      case TIMESTAMP_WITH_LOCAL_TIME_ZONE:
        return Timestamp.fromLocalDateTime(
            LocalDateTime.ofInstant((Instant) value, ZoneOffset.UTC));
      default:
        return value;
    }
  }
}
