package dev.forager.iceberg.internal;

import static java.util.stream.Collectors.toList;

import dev.forager.lake.internal.Definition;
import dev.forager.lake.internal.type.Match;
import dev.forager.lake.internal.type.StoredType;
import java.util.List;
import java.util.function.Predicate;
import org.apache.hadoop.hive.serde2.typeinfo.PrimitiveTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;
import org.apache.iceberg.Schema;
import org.apache.iceberg.types.Type;
import org.apache.iceberg.types.Types;
import org.apache.iceberg.types.Types.NestedField;

/** Shows Iceberg's types as Hive's. */
public final class IcebergTypes {
  private IcebergTypes() {}

  public static StoredType<NestedField> of(Schema schema) {
    return of(schema, field -> true);
  }

  /** A field of the unknown type is always NULL, like one that is not stored: any type will do. */
  static Match<NestedField> matchForReading(Definition table, Schema schema) {
    return Match.of(table.columns(), of(schema, field -> !isUnknown(field.type())))
        .checkReadable("the Iceberg table " + table.name(), type -> false);
  }

  private static StoredType<NestedField> of(Schema schema, Predicate<NestedField> isShown) {
    return of(NestedField.required(-1, "table", schema.asStruct()), isShown);
  }

  private static StoredType<NestedField> of(NestedField field, Predicate<NestedField> isShown) {
    Type type = field.type();
    if (!type.isNestedType()) {
      return StoredType.primitive(field, describe(type), primitive(type));
    }
    List<NestedField> fields =
        type.asNestedType().fields().stream()
            .filter(part -> !type.isStructType() || isShown.test(part))
            .collect(toList());
    List<StoredType<NestedField>> parts =
        fields.stream().map(part -> of(part, isShown)).collect(toList());
    if (type.isStructType()) {
      return StoredType.struct(
          field, fields.stream().map(NestedField::name).collect(toList()), parts);
    }
    return type.isListType()
        ? StoredType.list(field, parts.get(0))
        : StoredType.map(field, parts.get(0), parts.get(1));
  }

  private static String describe(Type type) {
    return isForeign(type)
        ? type + " (a type that Forager does not read with " + KnownFeatures.library() + ")"
        : type.toString();
  }

  static boolean isForeign(Type type) {
    return primitive(type).equals(TypeInfoFactory.voidTypeInfo);
  }

  // The types of format version 3 go by their names, since Java 8's Iceberg has no class for them.

  private static boolean isUnknown(Type type) {
    return type.typeId().name().equals("UNKNOWN");
  }

  static boolean isInNanoseconds(Type type) {
    return type.typeId().name().equals("TIMESTAMP_NANO");
  }

  static boolean isTimestamp(Type type) {
    return type.typeId() == Type.TypeID.TIMESTAMP || isInNanoseconds(type);
  }

  static boolean isInstant(Type timestamp) {
    return timestamp.toString().startsWith("timestamptz");
  }

  private static PrimitiveTypeInfo primitive(Type type) {
    if (isTimestamp(type)) {
      return isInstant(type)
          ? TypeInfoFactory.timestampLocalTZTypeInfo
          : TypeInfoFactory.timestampTypeInfo;
    }
    switch (type.typeId()) {
      case BOOLEAN:
        return TypeInfoFactory.booleanTypeInfo;
      case INTEGER:
        return TypeInfoFactory.intTypeInfo;
      case LONG:
        return TypeInfoFactory.longTypeInfo;
      case FLOAT:
        return TypeInfoFactory.floatTypeInfo;
      case DOUBLE:
        return TypeInfoFactory.doubleTypeInfo;
      case DECIMAL:
        return TypeInfoFactory.getDecimalTypeInfo(
            ((Types.DecimalType) type).precision(), ((Types.DecimalType) type).scale());
      case DATE:
        return TypeInfoFactory.dateTypeInfo;
      case STRING:
      case TIME:
      case UUID:
        return TypeInfoFactory.stringTypeInfo;
      case FIXED:
      case BINARY:
        return TypeInfoFactory.binaryTypeInfo;
      default:
        return isUnknown(type) ? TypeInfoFactory.stringTypeInfo : TypeInfoFactory.voidTypeInfo;
    }
  }
}
