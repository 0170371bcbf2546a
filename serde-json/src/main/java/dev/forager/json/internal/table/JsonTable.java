package dev.forager.json.internal.table;

import static java.util.stream.Collectors.joining;

import dev.forager.common.internal.InvalidTableException;
import dev.forager.common.internal.TableProperties;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A JSON table's columns and properties, parsed and checked once. */
public final class JsonTable {
  private final List<Field> columns;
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
   * @throws InvalidTableException if a property has a bad value or an unknown {@code forager.} name
   */
  public JsonTable(List<Field> columns, TableProperties properties) {
    PropertyNames.check(properties);
    if (properties.text("transactional").filter("true"::equalsIgnoreCase).isPresent()) {
      throw properties.invalid(
          "transactional", "false, since a Forager JSON table cannot be transactional");
    }
    for (String column : properties.under(PropertyNames.PATH).keySet()) {
      requireColumn(columns, column, properties);
    }
    this.columns = Collections.unmodifiableList(new ArrayList<>(columns));
    keys = new KeyMapping(properties);
    files = new FileOptions(properties);
    badRows = new BadRowOptions(properties, columns);
    timeFormats = TimeFormat.listedIn(properties);
    binaryIsText =
        properties
            .choice(PropertyNames.BINARY_FORMAT, "base64", "rawstring")
            .filter("rawstring"::equals)
            .isPresent();
    mismatchIsNull =
        properties
            .choice(PropertyNames.ON_MISMATCH, "bad-row", "null")
            .filter("null"::equals)
            .isPresent();
    writesNulls = properties.flag(PropertyNames.EXPLICIT_NULL, true);
  }

  private static void requireColumn(List<Field> columns, String name, TableProperties properties) {
    if (columns.stream()
        .noneMatch(
            column -> KeyMapping.lowerCase(column.name()).equals(KeyMapping.lowerCase(name)))) {
      String property = PropertyNames.PATH + name;
      throw new InvalidTableException(
          "Property "
              + property
              + "='"
              + properties.text(property).orElse("")
              + "' names no column: expected one of "
              + columns.stream().map(Field::name).collect(joining(", ")));
    }
  }

  public List<Field> columns() {
    return columns;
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
