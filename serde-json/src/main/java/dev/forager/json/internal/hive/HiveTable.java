package dev.forager.json.internal.hive;

import static java.util.stream.Collectors.toList;

import dev.forager.common.internal.TableProperties;
import dev.forager.json.internal.table.Field;
import dev.forager.json.internal.table.JsonTable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.apache.hadoop.hive.serde.serdeConstants;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;

/** A JSON table together with Hive's view of its rows. */
public final class HiveTable {
  private static final String OWN_SERDE = "dev.forager.json.JsonSerDe";

  private final TableProperties properties;
  private final JsonTable json;
  private final List<String> names;
  private final List<TypeInfo> types;

  /**
   * Parses a definition whose schema is in {@code columns} and {@code columns.types}.
   *
   * @throws InvalidTableException if it is not a valid one
   */
  public HiveTable(TableProperties properties) {
    this.properties =
        properties.with(Collections.singletonMap(serdeConstants.SERIALIZATION_LIB, OWN_SERDE));
    String delimiter = properties.text(serdeConstants.COLUMN_NAME_DELIMITER).orElse(",");
    names = split(properties.text(serdeConstants.LIST_COLUMNS), delimiter);
    types = parseTypes(properties);
    if (names.size() != types.size()) {
      throw properties.invalid(
          serdeConstants.LIST_COLUMN_TYPES, "one type for each of the columns " + names);
    }
    List<Field> columns = new ArrayList<>();
    for (int i = 0; i < names.size(); i++) {
      columns.add(
          new Field(names.get(i), HiveTypes.toType(types.get(i), "Column " + names.get(i))));
    }
    json = new JsonTable(columns, properties);
  }

  /**
   * A partition is read as its table is now, which serves partitions older than an ALTER. Only in a
   * table of another format does a JSON partition have its own properties.
   */
  public static TableProperties propertiesOf(Properties table, Properties partition) {
    TableProperties ofTable = TableProperties.of(table);
    if (partition == null
        || OWN_SERDE.equals(table.getProperty(serdeConstants.SERIALIZATION_LIB))) {
      return ofTable;
    }
    return ofTable.with(
        TableProperties.of(partition).filter(name -> !name.startsWith("column")).under(""));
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

  public TableProperties properties() {
    return properties;
  }

  public JsonTable json() {
    return json;
  }

  public List<TypeInfo> types() {
    return types;
  }

  /** Inspects rows of Writables. Hive takes the columns' comments from it too. */
  public StructObjectInspector inspector() {
    return inspector("UTC");
  }

  /** The same, for a session that shows instants in the given zone. */
  public StructObjectInspector inspector(String zone) {
    List<String> comments = new ArrayList<>(split(properties.text("columns.comments"), "\0"));
    if (comments.size() != names.size()) {
      comments = Collections.nCopies(names.size(), "");
    }
    return ObjectInspectorFactory.getStandardStructObjectInspector(
        names,
        inspectors(
            type ->
                TypeInfoUtils.getStandardWritableObjectInspectorFromTypeInfo(
                    HiveTypes.inZone(type, zone))),
        comments);
  }

  /** Inspects rows of plain Java values, as an {@code HCatRecord} holds them. */
  public StructObjectInspector javaInspector() {
    return ObjectInspectorFactory.getStandardStructObjectInspector(
        names, inspectors(TypeInfoUtils::getStandardJavaObjectInspectorFromTypeInfo));
  }

  private List<ObjectInspector> inspectors(Function<TypeInfo, ObjectInspector> inspect) {
    return types.stream().map(inspect).collect(toList());
  }
}
