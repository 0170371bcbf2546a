package dev.forager.trino.internal;

import dev.forager.core.internal.InvalidTableException;
import dev.forager.core.internal.type.ColumnType;
import io.trino.metastore.type.ListTypeInfo;
import io.trino.metastore.type.MapTypeInfo;
import io.trino.metastore.type.PrimitiveTypeInfo;
import io.trino.metastore.type.StructTypeInfo;
import io.trino.metastore.type.TypeInfo;
import io.trino.metastore.type.TypeInfoUtils;
import java.util.List;
import java.util.Map;

/**
 * Reads all of a table's columns from its properties, since a bad value in any may cost the row.
 */
final class HiveSchema {
  private HiveSchema() {}

  static ColumnType columns(Map<String, String> properties) {
    return struct(
        List.of(properties.get("columns").split(",", -1)),
        TypeInfoUtils.getTypeInfosFromTypeString(properties.get("columns.types")));
  }

  private static ColumnType struct(List<String> names, List<TypeInfo> types) {
    if (names.size() != types.size()) {
      throw new InvalidTableException(
          "Trino cannot pass on a column's name that has a comma: " + names);
    }
    return ColumnType.struct(names, types.stream().map(HiveSchema::type).toList());
  }

  private static ColumnType type(TypeInfo type) {
    return switch (type) {
      case ListTypeInfo list -> ColumnType.array(type(list.getListElementTypeInfo()));
      case MapTypeInfo map ->
          ColumnType.map(type(map.getMapKeyTypeInfo()), type(map.getMapValueTypeInfo()));
      case StructTypeInfo struct ->
          struct(struct.getAllStructFieldNames(), struct.getAllStructFieldTypeInfos());
      case PrimitiveTypeInfo primitive -> ColumnType.named(primitive.getTypeName());
      default -> ColumnType.foreign(type.getTypeName());
    };
  }
}
