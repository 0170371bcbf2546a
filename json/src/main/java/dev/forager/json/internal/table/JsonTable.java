package dev.forager.json.internal.table;

import static java.util.stream.Collectors.toList;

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
import dev.forager.json.internal.table.ColumnPlace.Origin;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** A JSON table's columns and properties, parsed and checked once. */
public final class JsonTable {
  /** The store whose type wrappers stand around values. */
  public enum Wrappers {
    NONE,
    MONGODB,
    DYNAMODB
  }

  private final ColumnType row;
  private final KeyMapping keys;
  private final FileOptions files;
  private final BadRowOptions badRows;
  private final List<TimeFormat> timeFormats;
  private final Map<String, List<TimeFormat>> ownTimeFormats = new HashMap<>();
  private final List<ColumnPlace> places;
  private final Wrappers wrappers;
  private final boolean refusesCuts;
  private final boolean binaryIsText;
  private final boolean mismatchIsNull;
  private final boolean writesNulls;
  private final boolean filtersEarly;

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
    requireNames(JsonProperties.PATH, row.names(), "column", properties);
    requireNames(
        JsonProperties.TIME_FORMATS,
        row.all()
            .filter(type -> type.is(Kind.STRUCT))
            .flatMap(struct -> struct.names().stream())
            .collect(toList()),
        "column or field",
        properties);
    this.row = row;
    keys = new KeyMapping(properties);
    files = new FileOptions(properties);
    badRows = new BadRowOptions(properties, row.fields());
    places = new ColumnPlacer(properties, keys, files).place(row.fields(), badRows);
    timeFormats = TimeFormat.listedIn(properties, JsonProperties.TIMESTAMP_FORMATS.name());
    KeyMapping.familyByName(JsonProperties.TIME_FORMATS, properties)
        .forEach(
            (name, property) ->
                ownTimeFormats.put(name, TimeFormat.listedIn(properties, property)));
    wrappers = Wrappers.valueOf(JsonProperties.WRAPPERS.get(properties).toUpperCase(Locale.ROOT));
    refusesCuts = JsonProperties.ON_CUT.get(properties).equals("bad-row");
    binaryIsText = JsonProperties.BINARY_FORMAT.get(properties).equals("rawstring");
    mismatchIsNull = JsonProperties.ON_MISMATCH.get(properties).equals("null");
    writesNulls = OutputProperties.EXPLICIT_NULL.get(properties);
    filtersEarly = JsonProperties.FILTERS_EARLY.get(properties) && !badRows.areKeptOrCapped();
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

  private static void requireNames(
      Property<String> family, List<String> names, String subject, TableProperties properties) {
    Map<String, String> unknown = KeyMapping.familyByName(family, properties);
    names.forEach(name -> unknown.remove(KeyMapping.lowerCase(name)));
    if (!unknown.isEmpty()) {
      String property = Collections.min(unknown.values());
      throw new InvalidTableException(
          "Property "
              + property
              + "='"
              + properties.text(property).orElse("")
              + "' names no "
              + subject
              + ": expected one of "
              + String.join(", ", names));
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

  /** The only formats of the times in the column or field of that name. */
  public Optional<List<TimeFormat>> timeFormatsOf(String name) {
    return Optional.ofNullable(ownTimeFormats.get(KeyMapping.lowerCase(name)));
  }

  public ColumnPlace placeOf(int column) {
    return places.get(column);
  }

  /** The steps to a column in a row that is an array. Those without a path fill it in order. */
  public List<JsonPath.Step> stepsInArray(int column) {
    ColumnPlace place = places.get(column);
    long before =
        places.stream().limit(column).filter(other -> other.origin() == Origin.NAME).count();
    return place.origin() == Origin.NAME
        ? Collections.singletonList(JsonPath.Step.toIndex((int) before))
        : place.steps();
  }

  /** The positions of the columns that have any of the given origins. */
  public List<Integer> columnsFrom(Origin... origins) {
    List<Origin> wanted = Arrays.asList(origins);
    List<Integer> positions = new ArrayList<>();
    for (int i = 0; i < places.size(); i++) {
      if (wanted.contains(places.get(i).origin())) {
        positions.add(i);
      }
    }
    return positions;
  }

  public Wrappers wrappers() {
    return wrappers;
  }

  public boolean refusesCuts() {
    return refusesCuts;
  }

  public boolean binaryIsText() {
    return binaryIsText;
  }

  public boolean mismatchIsNull() {
    return mismatchIsNull;
  }

  /** Whether a reader may leave out the rows that fail a filter, without converting them. */
  public boolean filtersEarly() {
    return filtersEarly;
  }

  public boolean writesNulls() {
    return writesNulls;
  }
}
