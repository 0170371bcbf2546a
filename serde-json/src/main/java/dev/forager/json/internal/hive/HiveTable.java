package dev.forager.json.internal.hive;

import dev.forager.common.internal.TableProperties;
import dev.forager.common.internal.hive.DeclaredColumns;
import dev.forager.common.internal.hive.FetchedTables;
import dev.forager.json.internal.table.Field;
import dev.forager.json.internal.table.JsonTable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Properties;
import org.apache.hadoop.hive.serde.serdeConstants;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;

/** A JSON table together with Hive's view of its rows. */
public final class HiveTable {
  public static final FetchedTables<HiveTable> FETCHED = new FetchedTables<>();

  private static final String OWN_SERDE = "dev.forager.json.JsonSerDe";

  private final TableProperties properties;
  private final JsonTable json;
  private final DeclaredColumns declared;

  /**
   * Parses a definition whose schema is in {@code columns} and {@code columns.types}.
   *
   * @throws InvalidTableException if it is not a valid one
   */
  public HiveTable(TableProperties properties) {
    this.properties =
        properties.with(Collections.singletonMap(serdeConstants.SERIALIZATION_LIB, OWN_SERDE));
    declared = new DeclaredColumns(properties);
    List<String> names = declared.names();
    List<Field> columns = new ArrayList<>();
    for (int i = 0; i < names.size(); i++) {
      columns.add(
          new Field(names.get(i), HiveTypes.toType(types().get(i), "Column " + names.get(i))));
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

  public TableProperties properties() {
    return properties;
  }

  public JsonTable json() {
    return json;
  }

  public List<TypeInfo> types() {
    return declared.types();
  }

  /** Inspects rows of Writables. Hive takes the columns' comments from it too. */
  public StructObjectInspector inspector() {
    return inspector("UTC");
  }

  /** The same, for a session that shows instants in the given zone. */
  public StructObjectInspector inspector(String zone) {
    return declared.inspector(zone);
  }

  /** Inspects rows of plain Java values, as an {@code HCatRecord} holds them. */
  public StructObjectInspector javaInspector() {
    return declared.javaInspector();
  }
}
