package dev.forager.common.internal.hive;

import static java.util.stream.Collectors.toList;

import dev.forager.core.internal.type.ColumnType;
import java.util.List;
import org.apache.hadoop.hive.serde2.typeinfo.ListTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.MapTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TimestampLocalTZTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;

/** Translates between Hive's types and Forager's. */
public final class HiveTypes {
  /** Kept apart because the JVM would look for this type in Spark's Hive, which lacks it. */
  private static final class ZonedType {
    static TypeInfo in(String zone) {
      return new TimestampLocalTZTypeInfo(zone);
    }
  }

  private HiveTypes() {}

  public static ColumnType toStruct(List<String> names, List<TypeInfo> types) {
    return ColumnType.struct(names, types.stream().map(HiveTypes::toType).collect(toList()));
  }

  public static ColumnType toType(String name) {
    return toType(TypeInfoUtils.getTypeInfoFromTypeString(name));
  }

  public static ColumnType toType(TypeInfo type) {
    switch (type.getCategory()) {
      case PRIMITIVE:
        // VOID is the type of a bare NULL in an expression; no table has it.
        return ColumnType.named(type.getTypeName().replace("void", "string"));
      case LIST:
        return ColumnType.array(toType(((ListTypeInfo) type).getListElementTypeInfo()));
      case MAP:
        MapTypeInfo map = (MapTypeInfo) type;
        return ColumnType.map(toType(map.getMapKeyTypeInfo()), toType(map.getMapValueTypeInfo()));
      case STRUCT:
        return toStruct(
            HiveReflection.list(type, String.class, "getAllStructFieldNames"),
            HiveReflection.list(type, TypeInfo.class, "getAllStructFieldTypeInfos"));
      default:
        return ColumnType.foreign(type.getTypeName());
    }
  }

  /** For a session that shows instants in the given zone. */
  public static TypeInfo toTypeInfo(ColumnType type, String zone) {
    List<TypeInfo> parts =
        type.fields().stream().map(field -> toTypeInfo(field.type(), zone)).collect(toList());
    switch (type.kind()) {
      case ARRAY:
        return TypeInfoFactory.getListTypeInfo(parts.get(0));
      case MAP:
        return TypeInfoFactory.getMapTypeInfo(parts.get(0), parts.get(1));
      case STRUCT:
        return TypeInfoFactory.getStructTypeInfo(type.names(), parts);
      case TIMESTAMP_WITH_LOCAL_TIME_ZONE:
        return ZonedType.in(zone);
      default:
        return TypeInfoUtils.getTypeInfoFromTypeString(type.toString());
    }
  }
}
