package dev.forager.lake.internal.type;

import dev.forager.common.internal.hive.Members;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.hive.serde2.typeinfo.ListTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.MapTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.StructTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;

/** The parts of Hive's types, and the paths by which messages name them. */
public final class Hierarchy {
  static final List<String> LIST_PARTS = Collections.singletonList("element");
  static final List<String> MAP_PARTS = Arrays.asList("key", "value");

  private Hierarchy() {}

  public static List<String> names(TypeInfo type) {
    switch (type.getCategory()) {
      case LIST:
        return LIST_PARTS;
      case MAP:
        return MAP_PARTS;
      case STRUCT:
        return Members.fieldNames((StructTypeInfo) type);
      default:
        return Collections.emptyList();
    }
  }

  public static List<TypeInfo> parts(TypeInfo type) {
    switch (type.getCategory()) {
      case LIST:
        return Collections.singletonList(((ListTypeInfo) type).getListElementTypeInfo());
      case MAP:
        MapTypeInfo map = (MapTypeInfo) type;
        return Arrays.asList(map.getMapKeyTypeInfo(), map.getMapValueTypeInfo());
      case STRUCT:
        return Members.fieldTypes((StructTypeInfo) type);
      default:
        return Collections.emptyList();
    }
  }

  public static String below(String path, String name) {
    return path.isEmpty() ? name : path + "." + name;
  }
}
