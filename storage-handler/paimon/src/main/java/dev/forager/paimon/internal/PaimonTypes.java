package dev.forager.paimon.internal;

import static java.util.stream.Collectors.toList;

import dev.forager.core.internal.InvalidTableException;
import dev.forager.core.internal.column.PlainValues;
import dev.forager.core.internal.type.ColumnType;
import dev.forager.core.internal.type.ColumnType.Kind;
import dev.forager.lake.internal.type.StoredType;
import java.io.Serializable;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import org.apache.hadoop.hive.common.type.HiveChar;
import org.apache.hadoop.hive.common.type.HiveVarchar;
import org.apache.paimon.data.BinaryString;
import org.apache.paimon.data.Decimal;
import org.apache.paimon.data.Timestamp;
import org.apache.paimon.types.ArrayType;
import org.apache.paimon.types.DataType;
import org.apache.paimon.types.DataTypeChecks;
import org.apache.paimon.types.DataTypeJsonParser;
import org.apache.paimon.types.DataTypeRoot;
import org.apache.paimon.types.DataTypes;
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
        return StoredType.primitive(type, description, primitive(type, description));
    }
  }

  private static ColumnType primitive(DataType type, String description) {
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
        return ColumnType.named(description.replace(" ", ""));
      case CHAR:
      case VARCHAR:
        int longest =
            type.is(DataTypeRoot.CHAR) ? HiveChar.MAX_CHAR_LENGTH : HiveVarchar.MAX_VARCHAR_LENGTH;
        return ColumnType.named(DataTypeChecks.getLength(type) > longest ? "string" : description);
      case BINARY:
      case VARBINARY:
        return ColumnType.of(Kind.BINARY);
      case TIMESTAMP_WITHOUT_TIME_ZONE:
        return ColumnType.of(Kind.TIMESTAMP);
      case TIMESTAMP_WITH_LOCAL_TIME_ZONE:
        return ColumnType.of(Kind.TIMESTAMP_WITH_LOCAL_TIME_ZONE);
      default:
        return ColumnType.foreign(description);
    }
  }

  /** The type of a new column. A time has microseconds, which is all that Spark reads. */
  static DataType toStore(ColumnType type) {
    switch (type.kind()) {
      case STRUCT:
        RowType.Builder row = RowType.builder();
        type.fields().forEach(field -> row.field(field.name(), toStore(field.type())));
        return row.build();
      case ARRAY:
        return DataTypes.ARRAY(toStore(type.part(0)));
      case MAP:
        return DataTypes.MAP(toStore(type.part(0)), toStore(type.part(1)));
      case BINARY:
        return DataTypes.BYTES();
      case TIMESTAMP_WITH_LOCAL_TIME_ZONE:
        return DataTypes.TIMESTAMP_WITH_LOCAL_TIME_ZONE();
      case FOREIGN:
        throw new InvalidTableException("Paimon has no type " + type);
      default:
        return DataTypeJsonParser.parseAtomicTypeSQLString(type.toString());
    }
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
