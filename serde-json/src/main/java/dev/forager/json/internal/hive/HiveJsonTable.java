package dev.forager.json.internal.hive;

import dev.forager.common.internal.hive.DeclaredColumns;
import dev.forager.core.internal.property.JsonProperties;
import dev.forager.core.internal.property.TableProperties;
import dev.forager.json.internal.JsonFormat;
import dev.forager.json.internal.encode.RowEncoder;
import java.util.Properties;
import java.util.function.Predicate;
import org.apache.hadoop.hive.serde.serdeConstants;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;

/** A JSON table together with Hive's view of its rows. */
public final class HiveJsonTable {
  private static final String OWN_SERDE = "dev.forager.json.JsonSerDe";

  private final TableProperties properties;
  private final DeclaredColumns columns;
  private final JsonFormat json;

  /**
   * Parses a definition whose schema is in {@code columns} and {@code columns.types}.
   *
   * @throws InvalidTableException if it is not a valid one
   */
  public HiveJsonTable(TableProperties properties) {
    this.properties = properties.with(serdeConstants.SERIALIZATION_LIB, OWN_SERDE);
    columns = new DeclaredColumns(properties);
    json = new JsonFormat(columns.row(), properties);
  }

  /**
   * A partition is read as its table is now, which serves partitions older than an ALTER. Only in a
   * table of another format does a JSON partition have its own properties. That it names OpenX's
   * SerDe holds in any table.
   */
  public static HiveJsonTable of(Properties table, Properties partition) {
    TableProperties ofTable = TableProperties.of(table);
    if (partition == null) {
      return new HiveJsonTable(ofTable);
    }
    Predicate<String> isPartitionsOwn =
        namesOwnSerDe(table)
            ? JsonProperties.NAMES_OPENX::isNamed
            : name -> !name.startsWith("column");
    return new HiveJsonTable(
        ofTable.with(TableProperties.of(partition).filter(isPartitionsOwn).under("")));
  }

  public static boolean namesOwnSerDe(Properties table) {
    return OWN_SERDE.equals(table.getProperty(serdeConstants.SERIALIZATION_LIB));
  }

  public TableProperties properties() {
    return properties;
  }

  public DeclaredColumns columns() {
    return columns;
  }

  public JsonFormat json() {
    return json;
  }

  /** Takes the inspector of the rows that are to be written. */
  public RowEncoder encoder(ObjectInspector rows) {
    return json.rowEncoder(new HiveValueInspector(rows));
  }
}
