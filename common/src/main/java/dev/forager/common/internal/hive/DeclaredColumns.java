package dev.forager.common.internal.hive;

import static java.util.stream.Collectors.toList;

import dev.forager.common.internal.TableProperties;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.apache.hadoop.hive.serde.serdeConstants;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.ListTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.MapTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.StructTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TimestampLocalTZTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;

/** The columns of a Hive table, from its {@code columns} and {@code columns.types} properties. */
public final class DeclaredColumns {
  private final List<String> names;
  private final List<TypeInfo> types;
  private final List<String> comments;

  public DeclaredColumns(TableProperties properties) {
    String delimiter = properties.text(serdeConstants.COLUMN_NAME_DELIMITER).orElse(",");
    names = split(properties.text(serdeConstants.LIST_COLUMNS), delimiter);
    types = parseTypes(properties);
    if (names.size() != types.size()) {
      throw properties.invalid(
          serdeConstants.LIST_COLUMN_TYPES, "one type for each of the columns " + names);
    }
    List<String> given = split(properties.text("columns.comments"), "\0");
    comments = given.size() == names.size() ? given : Collections.nCopies(names.size(), "");
  }

  public DeclaredColumns(List<String> names, List<TypeInfo> types) {
    this.names = names;
    this.types = types;
    comments = Collections.nCopies(names.size(), "");
  }

  private static List<TypeInfo> parseTypes(TableProperties properties) {
    try {
      return TypeInfoUtils.getTypeInfosFromTypeString(
          properties.text(serdeConstants.LIST_COLUMN_TYPES).orElse(""));
    } catch (IllegalArgumentException e) {
      throw properties.invalid(
          serdeConstants.LIST_COLUMN_TYPES,
          "Hive types, separated by commas (" + e.getMessage() + ")");
    }
  }

  private static List<String> split(Optional<String> list, String delimiter) {
    return list.filter(text -> !text.isEmpty())
        .map(text -> Arrays.asList(text.split(Pattern.quote(delimiter), -1)))
        .orElse(Collections.emptyList());
  }

  public List<String> names() {
    return names;
  }

  public List<TypeInfo> types() {
    return types;
  }

  /**
   * Inspects rows of Writables, for a session that shows instants in the given zone. Hive takes the
   * columns' comments from it too.
   */
  public StructObjectInspector inspector(String zone) {
    return ObjectInspectorFactory.getStandardStructObjectInspector(
        names,
        inspectors(
            type ->
                TypeInfoUtils.getStandardWritableObjectInspectorFromTypeInfo(inZone(type, zone))),
        comments);
  }

  /** Inspects rows of plain Java values. */
  public StructObjectInspector javaInspector() {
    return ObjectInspectorFactory.getStandardStructObjectInspector(
        names, inspectors(TypeInfoUtils::getStandardJavaObjectInspectorFromTypeInfo));
  }

  private List<ObjectInspector> inspectors(Function<TypeInfo, ObjectInspector> inspect) {
    return types.stream().map(inspect).collect(toList());
  }

  private static TypeInfo inZone(TypeInfo type, String zone) {
    switch (type.getCategory()) {
      case LIST:
        return TypeInfoFactory.getListTypeInfo(
            inZone(((ListTypeInfo) type).getListElementTypeInfo(), zone));
      case MAP:
        MapTypeInfo map = (MapTypeInfo) type;
        return TypeInfoFactory.getMapTypeInfo(
            inZone(map.getMapKeyTypeInfo(), zone), inZone(map.getMapValueTypeInfo(), zone));
      case STRUCT:
        StructTypeInfo struct = (StructTypeInfo) type;
        return TypeInfoFactory.getStructTypeInfo(
            Members.fieldNames(struct),
            Members.fieldTypes(struct).stream()
                .map(field -> inZone(field, zone))
                .collect(toList()));
      default:
        return type instanceof TimestampLocalTZTypeInfo ? new TimestampLocalTZTypeInfo(zone) : type;
    }
  }
}
