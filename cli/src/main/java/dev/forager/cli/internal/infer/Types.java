package dev.forager.cli.internal.infer;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;

/** Chooses the Hive type for a shape. A STRING holds any value, as its JSON text. */
final class Types {
  /** Hive's intermediate files take little more nesting. */
  static final int MAX_DEPTH = 7;

  /** The embedded metastore stores no longer type. */
  private static final int MAX_TYPE_LENGTH = 32_000;

  private static final TypeInfo STRING = TypeInfoFactory.stringTypeInfo;

  private final Names names;

  Types(Names names) {
    this.names = names;
  }

  Map<String, TypeInfo> fieldsOf(Shape object, int depth) {
    Map<String, List<Shape>> spellings = new LinkedHashMap<>();
    object
        .members()
        .forEach(
            (key, shape) ->
                spellings.computeIfAbsent(names.of(key), name -> new ArrayList<>()).add(shape));
    Map<String, TypeInfo> fields = new LinkedHashMap<>();
    spellings.forEach((name, shapes) -> fields.put(name, of(Shape.unionOf(shapes), depth)));
    return fields;
  }

  private TypeInfo of(Shape shape, int depth) {
    TypeInfo type =
        switch (shape.kind()) {
          case BOOLEAN -> TypeInfoFactory.booleanTypeInfo;
          case NUMBER -> shape.numbers().type();
          case DATE -> TypeInfoFactory.dateTypeInfo;
          case TIMESTAMP -> TypeInfoFactory.timestampTypeInfo;
          case TEXT -> STRING;
          case ARRAY ->
              depth >= MAX_DEPTH
                  ? STRING
                  : TypeInfoFactory.getListTypeInfo(of(shape.elements(), depth + 1));
          case OBJECT -> depth >= MAX_DEPTH ? STRING : ofObject(shape, depth);
        };
    return type.getTypeName().length() > MAX_TYPE_LENGTH ? STRING : type;
  }

  private TypeInfo ofObject(Shape object, int depth) {
    if (MapKeys.areData(object)) {
      return TypeInfoFactory.getMapTypeInfo(
          STRING, of(Shape.unionOf(object.members().values()), depth + 2));
    }
    Map<String, TypeInfo> fields = fieldsOf(object, depth + 1);
    return TypeInfoFactory.getStructTypeInfo(
        new ArrayList<>(fields.keySet()), new ArrayList<>(fields.values()));
  }
}
