package dev.forager.trino.internal;

import dev.forager.common.internal.InvalidTableException;
import dev.forager.json.internal.table.Field;
import dev.forager.json.internal.table.Type;
import dev.forager.json.internal.table.Type.Kind;
import io.trino.metastore.type.BaseCharTypeInfo;
import io.trino.metastore.type.DecimalTypeInfo;
import io.trino.metastore.type.ListTypeInfo;
import io.trino.metastore.type.MapTypeInfo;
import io.trino.metastore.type.PrimitiveTypeInfo;
import io.trino.metastore.type.StructTypeInfo;
import io.trino.metastore.type.TypeInfo;
import io.trino.metastore.type.TypeInfoUtils;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Reads all of a table's columns from its properties, since a bad value in any may cost the row.
 */
final class HiveSchema {
  private HiveSchema() {}

  static List<Field> columns(Map<String, String> properties) {
    return fields(
        List.of(properties.get("columns").split(",", -1)),
        TypeInfoUtils.getTypeInfosFromTypeString(properties.get("columns.types")));
  }

  private static List<Field> fields(List<String> names, List<TypeInfo> types) {
    if (names.size() != types.size()) {
      throw new InvalidTableException(
          "Trino cannot pass on a column's name that has a comma: " + names);
    }
    return IntStream.range(0, names.size())
        .mapToObj(i -> new Field(names.get(i), type(types.get(i))))
        .toList();
  }

  private static Type type(TypeInfo type) {
    return switch (type) {
      case ListTypeInfo list -> Type.array(type(list.getListElementTypeInfo()));
      case MapTypeInfo map when map.getMapKeyTypeInfo() instanceof PrimitiveTypeInfo ->
          Type.map(type(map.getMapKeyTypeInfo()), type(map.getMapValueTypeInfo()));
      case StructTypeInfo struct ->
          Type.struct(fields(struct.getAllStructFieldNames(), struct.getAllStructFieldTypeInfos()));
      case DecimalTypeInfo decimal -> Type.decimal(decimal.precision(), decimal.scale());
      case BaseCharTypeInfo text -> Type.text(kind(text), text.getLength());
      case PrimitiveTypeInfo primitive -> Type.of(kind(primitive));
      default -> throw unsupported(type);
    };
  }

  private static Kind kind(PrimitiveTypeInfo type) {
    return switch (type.getPrimitiveCategory()) {
      case BYTE -> Kind.TINYINT;
      case SHORT -> Kind.SMALLINT;
      case LONG -> Kind.BIGINT;
      case TIMESTAMPLOCALTZ -> Kind.TIMESTAMP_WITH_LOCAL_TIME_ZONE;
      case BOOLEAN, INT, FLOAT, DOUBLE, STRING, VARCHAR, CHAR, BINARY, DATE, TIMESTAMP ->
          Kind.valueOf(type.getPrimitiveCategory().name());
      default -> throw unsupported(type);
    };
  }

  private static InvalidTableException unsupported(TypeInfo type) {
    return new InvalidTableException(
        "The type " + type.getTypeName() + " has no JSON form: use a STRING or a STRUCT");
  }
}
