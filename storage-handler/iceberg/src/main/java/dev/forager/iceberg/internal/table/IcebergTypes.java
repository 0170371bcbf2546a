package dev.forager.iceberg.internal.table;

import static java.util.stream.Collectors.toList;

import dev.forager.core.internal.type.ColumnType;
import dev.forager.core.internal.type.ColumnType.Kind;
import dev.forager.lake.internal.LakeDefinition;
import dev.forager.lake.internal.type.ColumnMatch;
import dev.forager.lake.internal.type.StoredType;
import java.util.List;
import java.util.function.Predicate;
import org.apache.iceberg.Schema;
import org.apache.iceberg.types.Type;
import org.apache.iceberg.types.Types.NestedField;

/** Shows Iceberg's types as Forager's. */
public final class IcebergTypes {
  private IcebergTypes() {}

  public static StoredType<NestedField> of(Schema schema) {
    return of(schema, field -> true);
  }

  /** A field of the unknown type is always NULL, like one that is not stored: any type will do. */
  public static ColumnMatch<NestedField> matchForReading(LakeDefinition table, Schema schema) {
    return ColumnMatch.of(table.columns(), of(schema, field -> !isUnknown(field.type())))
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

  public static boolean isForeign(Type type) {
    return primitive(type).is(Kind.FOREIGN);
  }

  // The types of format version 3 go by their names, since Java 8's Iceberg has no class for them.

  private static boolean isUnknown(Type type) {
    return type.typeId().name().equals("UNKNOWN");
  }

  public static boolean isInNanoseconds(Type type) {
    return type.typeId().name().equals("TIMESTAMP_NANO");
  }

  public static boolean isTimestamp(Type type) {
    return type.typeId() == Type.TypeID.TIMESTAMP || isInNanoseconds(type);
  }

  public static boolean isInstant(Type timestamp) {
    return timestamp.toString().startsWith("timestamptz");
  }

  public static ColumnType primitive(Type type) {
    if (isTimestamp(type)) {
      return ColumnType.of(isInstant(type) ? Kind.TIMESTAMP_WITH_LOCAL_TIME_ZONE : Kind.TIMESTAMP);
    }
    switch (type.typeId()) {
      case BOOLEAN:
      case INTEGER:
      case FLOAT:
      case DOUBLE:
      case DECIMAL:
      case DATE:
        return ColumnType.named(type.toString().replace(" ", ""));
      case LONG:
        return ColumnType.of(Kind.BIGINT);
      case STRING:
      case TIME:
      case UUID:
        return ColumnType.of(Kind.STRING);
      case FIXED:
      case BINARY:
        return ColumnType.of(Kind.BINARY);
      default:
        return isUnknown(type) ? ColumnType.of(Kind.STRING) : ColumnType.foreign(type.toString());
    }
  }
}
