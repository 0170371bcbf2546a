package dev.forager.lake.internal.parquet;

import static java.util.stream.Collectors.toList;

import dev.forager.lake.internal.type.StoredType;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Function;
import org.apache.hadoop.hive.serde2.typeinfo.PrimitiveTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;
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
      return primitive(type.asPrimitiveType())
          .map(hive -> StoredType.primitive(type, hive.getTypeName(), hive))
          .orElseGet(() -> StoredType.foreign(type, type.toString()));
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
                        ? StoredType.foreign(field, "a bare repeated field")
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

  private static Optional<PrimitiveTypeInfo> primitive(PrimitiveType type) {
    LogicalTypeAnnotation annotation = type.getLogicalTypeAnnotation();
    if (annotation == null) {
      return Optional.of(plain(type));
    }
    if (annotation instanceof IntLogicalTypeAnnotation) {
      return ((IntLogicalTypeAnnotation) annotation).isSigned()
          ? Optional.of(plain(type))
          : Optional.empty();
    }
    if (annotation instanceof DecimalLogicalTypeAnnotation) {
      DecimalLogicalTypeAnnotation decimal = (DecimalLogicalTypeAnnotation) annotation;
      return StoredType.decimal(decimal.getPrecision(), decimal.getScale());
    }
    if (annotation instanceof TimestampLogicalTypeAnnotation) {
      return Optional.of(
          ((TimestampLogicalTypeAnnotation) annotation).isAdjustedToUTC()
              ? TypeInfoFactory.timestampLocalTZTypeInfo
              : TypeInfoFactory.timestampTypeInfo);
    }
    if (annotation.equals(LogicalTypeAnnotation.dateType())) {
      return Optional.of(TypeInfoFactory.dateTypeInfo);
    }
    boolean isText =
        annotation.equals(TIME_OF_DAY)
            || Arrays.asList(
                    LogicalTypeAnnotation.stringType(),
                    LogicalTypeAnnotation.enumType(),
                    LogicalTypeAnnotation.jsonType(),
                    LogicalTypeAnnotation.uuidType())
                .contains(annotation);
    return isText ? Optional.of(TypeInfoFactory.stringTypeInfo) : Optional.empty();
  }

  private static PrimitiveTypeInfo plain(PrimitiveType type) {
    switch (type.getPrimitiveTypeName()) {
      case BOOLEAN:
        return TypeInfoFactory.booleanTypeInfo;
      case INT32:
        return TypeInfoFactory.intTypeInfo;
      case INT64:
        return TypeInfoFactory.longTypeInfo;
      case INT96:
        return TypeInfoFactory.timestampLocalTZTypeInfo;
      case FLOAT:
        return TypeInfoFactory.floatTypeInfo;
      case DOUBLE:
        return TypeInfoFactory.doubleTypeInfo;
      default:
        return TypeInfoFactory.binaryTypeInfo;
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
