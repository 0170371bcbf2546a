package dev.forager.cli.internal.check;

import dev.forager.core.internal.property.JsonProperties;
import dev.forager.core.internal.property.TableProperties;
import dev.forager.core.internal.type.ColumnType;
import dev.forager.core.internal.type.Field;
import dev.forager.json.internal.JsonFormat;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What a check needs of a JSON table.
 *
 * @param name with its database's name, if that was given
 * @param locations those of its partitions, or else its own
 */
public record CheckedTable(
    String name,
    List<Field> columns,
    List<String> partitionColumns,
    Map<String, String> properties,
    List<String> locations) {
  private static final String OPENX = "org.openx.data.jsonserde.JsonSerDe";

  /** The properties that a SerDe stands for, unless it is none for JSON. */
  static Optional<Map<String, String>> propertiesOfSerDe(String serde) {
    return Optional.of(serde)
        .filter(name -> name.matches("(?i).*json(serde|file)?"))
        .map(
            name ->
                name.equals(OPENX) ? Map.of(JsonProperties.NAMES_OPENX.name(), "true") : Map.of());
  }

  static IllegalArgumentException notJson(String name) {
    return new IllegalArgumentException("check reads only JSON tables, and " + name + " is none");
  }

  public CheckedTable with(Map<String, String> overrides) {
    Map<String, String> merged = new HashMap<>(properties);
    merged.putAll(overrides);
    return new CheckedTable(name, columns, partitionColumns, merged, locations);
  }

  JsonFormat format() {
    return new JsonFormat(ColumnType.struct(columns), new TableProperties(properties));
  }
}
