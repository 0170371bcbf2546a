package dev.forager.lake.internal.parquet;

import static java.util.stream.Collectors.toList;

import dev.forager.core.internal.type.ColumnType;
import dev.forager.core.internal.type.ColumnType.Kind;
import dev.forager.lake.internal.type.StoredType;
import java.util.Arrays;
import java.util.function.Function;
import org.apache.parquet.schema.GroupType;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.DecimalLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.IntLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.TimestampLogicalTypeAnnotation;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.Type;

/** Translates the schema of a Parquet file. */
public final class ParquetTypes {
  /** Iceberg's TIME, which Hive gets as text. */
  static final LogicalTypeAnnotation TIME_OF_DAY =
      LogicalTypeAnnotation.timeType(false, LogicalTypeAnnotation.TimeUnit.MICROS);

  private final Function<Type, String> naming;

  /** Takes what gives a field the name that declared columns know it by. */
  public ParquetTypes(Function<Type, String> naming) {
    this.naming = naming;
  }

  public StoredType<Type> of(Type type) {
    if (type.isPrimitive()) {
      return StoredType.primitive(type, primitive(type.asPrimitiveType()));
    }
    GroupType group = type.asGroupType();
    LogicalTypeAnnotation annotation = group.getLogicalTypeAnnotation();
    if (annotation instanceof LogicalTypeAnnotation.ListLogicalTypeAnnotation) {
      return StoredType.list(
          type, of(repeatsElementItself(group) ? group.getType(0) : entry(group).getType(0)));
    }
    if (annotation instanceof LogicalTypeAnnotation.MapLogicalTypeAnnotation
        || annotation instanceof LogicalTypeAnnotation.MapKeyValueTypeAnnotation) {
      return StoredType.map(type, of(entry(group).getType(0)), of(entry(group).getType(1)));
    }
    return StoredType.struct(
        type,
        group.getFields().stream().map(naming).collect(toList()),
        group.getFields().stream()
            .map(
                field ->
                    field.isRepetition(Type.Repetition.REPEATED)
                        ? StoredType.primitive(field, ColumnType.foreign("a bare repeated field"))
                        : of(field))
            .collect(toList()));
  }

  static GroupType entry(GroupType listOrMap) {
    return listOrMap.getType(0).asGroupType();
  }

  /** Older writers, Hudi's among them, put no group around a list's element. */
  static boolean repeatsElementItself(GroupType list) {
    Type repeated = list.getType(0);
    return repeated.isPrimitive()
        || repeated.asGroupType().getFieldCount() > 1
        || repeated.getName().equals("array")
        || repeated.getName().equals(list.getName() + "_tuple");
  }

  private static ColumnType primitive(PrimitiveType type) {
    LogicalTypeAnnotation annotation = type.getLogicalTypeAnnotation();
    if (annotation == null
        || (annotation instanceof IntLogicalTypeAnnotation
            && ((IntLogicalTypeAnnotation) annotation).isSigned())) {
      return ColumnType.of(plain(type));
    }
    if (annotation instanceof DecimalLogicalTypeAnnotation) {
      DecimalLogicalTypeAnnotation decimal = (DecimalLogicalTypeAnnotation) annotation;
      return ColumnType.decimal(decimal.getPrecision(), decimal.getScale());
    }
    if (annotation instanceof TimestampLogicalTypeAnnotation) {
      return ColumnType.of(
          ((TimestampLogicalTypeAnnotation) annotation).isAdjustedToUTC()
              ? Kind.TIMESTAMP_WITH_LOCAL_TIME_ZONE
              : Kind.TIMESTAMP);
    }
    if (annotation.equals(LogicalTypeAnnotation.dateType())) {
      return ColumnType.of(Kind.DATE);
    }
    boolean isText =
        Arrays.asList(
                TIME_OF_DAY,
                LogicalTypeAnnotation.stringType(),
                LogicalTypeAnnotation.enumType(),
                LogicalTypeAnnotation.jsonType(),
                LogicalTypeAnnotation.uuidType())
            .contains(annotation);
    return isText ? ColumnType.of(Kind.STRING) : ColumnType.foreign(type.toString());
  }

  private static Kind plain(PrimitiveType type) {
    switch (type.getPrimitiveTypeName()) {
      case BOOLEAN:
        return Kind.BOOLEAN;
      case INT32:
        return Kind.INT;
      case INT64:
        return Kind.BIGINT;
      case INT96:
        return Kind.TIMESTAMP_WITH_LOCAL_TIME_ZONE;
      case FLOAT:
        return Kind.FLOAT;
      case DOUBLE:
        return Kind.DOUBLE;
      default:
        return Kind.BINARY;
    }
  }

  /** How many of a timestamp's units make a second. */
  static long unitsPerSecond(Type timestamp) {
    switch (((TimestampLogicalTypeAnnotation) timestamp.getLogicalTypeAnnotation()).getUnit()) {
      case MILLIS:
        return 1_000;
      case MICROS:
        return 1_000_000;
      default:
        return 1_000_000_000;
    }
  }
}
