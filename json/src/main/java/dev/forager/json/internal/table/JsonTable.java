package dev.forager.json.internal.table;

import dev.forager.core.internal.InvalidTableException;
import dev.forager.core.internal.property.JsonProperties;
import dev.forager.core.internal.property.OutputProperties;
import dev.forager.core.internal.property.Property;
import dev.forager.core.internal.property.PropertyGroup;
import dev.forager.core.internal.property.Settings;
import dev.forager.core.internal.property.TableProperties;
import dev.forager.core.internal.type.ColumnType;
import dev.forager.core.internal.type.ColumnType.Kind;
import dev.forager.core.internal.type.Field;
import java.util.List;

/** A JSON table's columns and properties, parsed and checked once. */
public final class JsonTable {
  private final ColumnType row;
  private final KeyMapping keys;
  private final FileOptions files;
  private final BadRowOptions badRows;
  private final List<TimeFormat> timeFormats;
  private final boolean binaryIsText;
  private final boolean mismatchIsNull;
  private final boolean writesNulls;

  /**
   * Parses a definition.
   *
   * @throws InvalidTableException if a type has no JSON form, or a property has a bad value or an
   *     unknown {@code forager.} name
   */
  public JsonTable(ColumnType row, TableProperties properties) {
    row.fields().forEach(column -> checkHasJsonForm(column.type(), "Column " + column.name()));
    refuseSettings(properties);
    PropertyGroup.unionOf(JsonProperties.READING, OutputProperties.ALL)
        .refuseUnknown(properties, "forager.");
    if (properties.isTrue("transactional")) {
      throw properties.invalid(
          "transactional", "false, since a Forager JSON table cannot be transactional");
    }
    for (String column : properties.under(JsonProperties.PATH.name()).keySet()) {
      requireColumn(row.names(), column, properties);
    }
    this.row = row;
    keys = new KeyMapping(properties);
    files = new FileOptions(properties);
    badRows = new BadRowOptions(properties, row.fields());
    timeFormats = TimeFormat.listedIn(properties);
    binaryIsText = JsonProperties.BINARY_FORMAT.get(properties).equals("rawstring");
    mismatchIsNull = JsonProperties.ON_MISMATCH.get(properties).equals("null");
    writesNulls = OutputProperties.EXPLICIT_NULL.get(properties);
  }

  public static void checkHasJsonForm(ColumnType type, String subject) {
    type.all()
        .filter(part -> part.is(Kind.FOREIGN) || (part.is(Kind.MAP) && part.part(0).isNested()))
        .findFirst()
        .ifPresent(
            part -> {
              throw new InvalidTableException(
                  subject
                      + " has the type "
                      + part
                      + ", which has no JSON form: use a STRING or a STRUCT");
            });
  }

  /** Hive would leak these from one table to a whole query. */
  private static void refuseSettings(TableProperties properties) {
    for (Property<?> setting : Settings.BAD_ROWS.members()) {
      properties
          .text(setting.name())
          .ifPresent(
              value -> {
                throw new InvalidTableException(
                    setting
                        + "='"
                        + value
                        + "' is no table property: "
                        + (setting.equals(Settings.SHOW_TEXT)
                            ? "it belongs in the server's configuration"
                            : "use SET, or give the table " + JsonProperties.SKIPPING));
              });
    }
  }

  private static void requireColumn(List<String> columns, String name, TableProperties properties) {
    if (columns.stream().map(KeyMapping::lowerCase).noneMatch(KeyMapping.lowerCase(name)::equals)) {
      String property = JsonProperties.PATH.name() + name;
      throw new InvalidTableException(
          "Property "
              + property
              + "='"
              + properties.text(property).orElse("")
              + "' names no column: expected one of "
              + String.join(", ", columns));
    }
  }

  public ColumnType row() {
    return row;
  }

  public List<Field> columns() {
    return row.fields();
  }

  public KeyMapping keys() {
    return keys;
  }

  public FileOptions files() {
    return files;
  }

  public BadRowOptions badRows() {
    return badRows;
  }

  public List<TimeFormat> timeFormats() {
    return timeFormats;
  }

  public boolean binaryIsText() {
    return binaryIsText;
  }

  public boolean mismatchIsNull() {
    return mismatchIsNull;
  }

  public boolean writesNulls() {
    return writesNulls;
  }
}
