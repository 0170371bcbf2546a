package dev.forager.common.internal.hive;

import static java.util.stream.Collectors.toList;

import dev.forager.core.internal.property.TableProperties;
import dev.forager.core.internal.type.ColumnType;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.apache.hadoop.hive.serde.serdeConstants;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;

/** The columns of a Hive table, from its {@code columns} and {@code columns.types} properties. */
public final class DeclaredColumns {
  private final ColumnType row;
  private final List<String> comments;

  public DeclaredColumns(TableProperties properties) {
    String delimiter = properties.text(serdeConstants.COLUMN_NAME_DELIMITER).orElse(",");
    List<String> names = split(properties.text(serdeConstants.LIST_COLUMNS), delimiter);
    List<TypeInfo> types = parseTypes(properties);
    if (names.size() != types.size()) {
      throw properties.invalid(
          serdeConstants.LIST_COLUMN_TYPES, "one type for each of the columns " + names);
    }
    if (HiveVersion.SPARK.isRunning()) {
      // Spark remembers a spelling that no other engine sees.
      names = names.stream().map(name -> name.toLowerCase(Locale.ROOT)).collect(toList());
    }
    row = HiveTypes.toStruct(names, types);
    List<String> given = split(properties.text("columns.comments"), "\0");
    comments = given.size() == names.size() ? given : Collections.nCopies(names.size(), "");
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

  /** All columns, as a struct. */
  public ColumnType row() {
    return row;
  }

  /**
   * Inspects rows of Writables, for a session that shows instants in the given zone. Hive takes the
   * columns' comments from it too.
   */
  public StructObjectInspector inspector(String zone) {
    return inspector(zone, TypeInfoUtils::getStandardWritableObjectInspectorFromTypeInfo);
  }

  public StructObjectInspector inspector(String zone, Function<TypeInfo, ObjectInspector> inspect) {
    return ObjectInspectorFactory.getStandardStructObjectInspector(
        row.names(), inspectors(zone, inspect), comments);
  }

  /** Inspects rows of plain Java values. */
  public StructObjectInspector javaInspector() {
    return ObjectInspectorFactory.getStandardStructObjectInspector(
        row.names(), inspectors("UTC", TypeInfoUtils::getStandardJavaObjectInspectorFromTypeInfo));
  }

  private List<ObjectInspector> inspectors(
      String zone, Function<TypeInfo, ObjectInspector> inspect) {
    return row.fields().stream()
        .map(column -> inspect.apply(HiveTypes.toTypeInfo(column.type(), zone)))
        .collect(toList());
  }
}
