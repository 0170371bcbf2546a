package dev.forager.json.internal.table;

import dev.forager.core.internal.property.JsonProperties;
import dev.forager.core.internal.property.TableProperties;
import dev.forager.core.internal.type.ColumnType;
import dev.forager.core.internal.type.Field;
import dev.forager.json.internal.table.ColumnPlace.Origin;
import dev.forager.json.internal.table.JsonPath.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Function;

/** Works out from a table's properties where each of its columns lies. */
final class ColumnPlacer {
  private static final String REST_TYPE = "map<string,string>";

  private final TableProperties properties;
  private final KeyMapping keys;
  private final FileOptions files;
  private final Map<String, String> pathProperties;

  ColumnPlacer(TableProperties properties, KeyMapping keys, FileOptions files) {
    this.properties = properties;
    this.keys = keys;
    this.files = files;
    pathProperties = KeyMapping.familyByName(JsonProperties.PATH, properties);
  }

  List<ColumnPlace> place(List<Field> columns, BadRowOptions badRows) {
    List<ColumnPlace> places = new ArrayList<>();
    for (Field column : columns) {
      places.add(
          badRows.isColumn(places.size()) ? new ColumnPlace(Origin.BAD_ROWS) : place(column));
    }
    if (JsonProperties.REST_COLUMN.find(properties).isPresent()
        && places.stream().noneMatch(place -> place.origin() == Origin.REST)) {
      throw JsonProperties.REST_COLUMN.invalidIn(
          properties, "the name of a column of type " + REST_TYPE + " that has no path");
    }
    return places;
  }

  private ColumnPlace place(Field column) {
    String pathProperty = pathProperties.get(KeyMapping.lowerCase(column.name()));
    if (pathProperty != null) {
      return atPath(pathProperty, column.type());
    }
    if (JsonProperties.REST_COLUMN
        .find(properties)
        .filter(name -> name.trim().equalsIgnoreCase(column.name()))
        .filter(name -> column.type().toString().equals(REST_TYPE))
        .isPresent()) {
      return new ColumnPlace(Origin.REST);
    }
    OptionalInt group =
        files.linePrefix().map(prefix -> prefix.groupOf(column.name())).orElse(OptionalInt.empty());
    return group.isPresent()
        ? new ColumnPlace(Origin.LINE_PREFIX, Step.toIndex(group.getAsInt()))
        : new ColumnPlace(Origin.NAME, Step.toKey(keys.keyOf(column.name())));
  }

  private ColumnPlace atPath(String property, ColumnType type) {
    String text = properties.text(property).orElse("").trim();
    if (text.equals("$") && (type.isText() || type.isNested())) {
      return new ColumnPlace(type.isText() ? Origin.SOURCE_TEXT : Origin.RECORD);
    }
    if (text.equals("~")) {
      requireRoot(RootPath::memberStep, property, "a .* whose keys ~ could stand for");
      return new ColumnPlace(Origin.MEMBER_KEY, Step.toIndex(0));
    }
    boolean startsAtHolder = text.startsWith("^");
    boolean startsInObject = startsAtHolder || files.rows() != FileOptions.Rows.ARRAYS;
    List<Step> steps =
        JsonPath.parse(text)
            .filter(path -> startsAtHolder || text.startsWith("$"))
            .filter(path -> path.get(0).entersObject() == startsInObject)
            .filter(path -> path.stream().noneMatch(Step::isWildcard))
            .orElseThrow(
                () ->
                    properties.invalid(
                        property,
                        "a path such as "
                            + (startsInObject
                                ? "$.car.hp, $.tags[1], $['a.b']"
                                : "$[2], $[0].hp (since rows are arrays)")
                            + " or ^.beside, or ~ for a record's key, or $ in a column that can hold a whole record"));
    if (startsAtHolder) {
      requireRoot(RootPath::holderStep, property, "a key whose object ^ could stand for");
      RootPath root = files.root().get();
      String recordsKey = root.steps().get(root.holderStep()).key();
      if (keys.canonical(steps.get(0).key()).equals(keys.canonical(recordsKey))) {
        throw properties.invalid(property, "a key beside the records, and not their own");
      }
    }
    return new ColumnPlace(startsAtHolder ? Origin.HOLDER : Origin.PATH, steps);
  }

  private void requireRoot(Function<RootPath, Integer> step, String property, String needed) {
    if (files.root().map(step).orElse(RootPath.NO_STEP) == RootPath.NO_STEP) {
      throw properties.invalid(
          property, "a path inside the record, unless " + JsonProperties.ROOT + " has " + needed);
    }
  }
}
