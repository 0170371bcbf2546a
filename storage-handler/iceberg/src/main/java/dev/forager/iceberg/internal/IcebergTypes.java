package dev.forager.iceberg.internal;

import static java.util.stream.Collectors.toList;

import dev.forager.lake.internal.type.StoredType;
import java.util.List;
import java.util.UUID;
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
    return of(NestedField.required(-1, "table", schema.asStruct()));
  }

  private static StoredType<NestedField> of(NestedField field) {
    Type type = field.type();
    if (type.isPrimitiveType()) {
      return StoredType.primitive(field, type.toString(), primitive(type));
    }
    List<NestedField> fields = type.asNestedType().fields();
    List<StoredType<NestedField>> parts = fields.stream().map(IcebergTypes::of).collect(toList());
    if (type.isStructType()) {
      return StoredType.struct(
          field, fields.stream().map(NestedField::name).collect(toList()), parts);
    }
    return type.isListType()
        ? StoredType.list(field, parts.get(0))
        : StoredType.map(field, parts.get(0), parts.get(1));
  }

  private static PrimitiveTypeInfo primitive(Type type) {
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
      case TIMESTAMP:
        return ((Types.TimestampType) type).shouldAdjustToUTC()
            ? TypeInfoFactory.timestampLocalTZTypeInfo
            : TypeInfoFactory.timestampTypeInfo;
      case STRING:
      case TIME:
      case UUID:
        return TypeInfoFactory.stringTypeInfo;
      case FIXED:
      case BINARY:
        return TypeInfoFactory.binaryTypeInfo;
      default:
        return TypeInfoFactory.voidTypeInfo;
    }
  }
}
