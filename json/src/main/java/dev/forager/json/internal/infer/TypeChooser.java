package dev.forager.json.internal.infer;

import static java.util.stream.Collectors.toSet;

import dev.forager.core.internal.property.JsonProperties;
import dev.forager.core.internal.property.Property;
import dev.forager.core.internal.type.ColumnType;
import dev.forager.core.internal.type.ColumnType.Kind;
import dev.forager.core.internal.type.Field;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Chooses the type for the values at one place. A STRING holds any value, as its JSON text. */
final class TypeChooser {
  /** Hive's intermediate files take little more nesting. */
  static final int MAX_DEPTH = 7;

  /** The embedded metastore stores no longer type. */
  private static final int MAX_TYPE_LENGTH = 32_000;

  private static final ColumnType STRING = ColumnType.of(Kind.STRING);

  private final ColumnNamer names;
  private final Map<String, String> timeFormats = new TreeMap<>();
  private final List<String> hints = new ArrayList<>();

  /** The names that lead to the values whose type is being chosen. */
  private final Deque<String> path = new ArrayDeque<>();

  TypeChooser(ColumnNamer names) {
    this.names = names;
  }

  ColumnType structOf(ObservedValues object, int depth) {
    List<Field> fields = new ArrayList<>();
    names
        .withSpellingsJoined(object)
        .forEach(
            (key, values) -> {
              String name = names.of(key);
              fields.add(new Field(name, ofNamed(name, values, depth)));
            });
    return ColumnType.struct(fields);
  }

  ColumnType ofNamed(String name, ObservedValues values, int depth) {
    ObservedValues scalars = values.kind() == Kind.ARRAY ? values.elements() : values;
    scalars
        .timeFormat()
        .ifPresent(format -> timeFormats.put(JsonProperties.TIME_FORMATS.name() + name, format));
    path.addLast(name);
    scalars.timeHint(name, String.join(".", path)).ifPresent(hints::add);
    ColumnType type = of(values, depth);
    path.removeLast();
    return type;
  }

  List<String> hints() {
    return hints;
  }

  /**
   * The properties that these columns need. A struct that has become a STRING leaves those of its
   * fields behind.
   */
  Map<String, String> propertiesFor(List<Field> columns) {
    Set<String> used = namesIn(ColumnType.struct(columns)).collect(toSet());
    Map<String, String> properties = new TreeMap<>(names.properties());
    properties.putAll(timeFormats);
    Stream.of(JsonProperties.MAPPING, JsonProperties.TIME_FORMATS)
        .map(Property::name)
        .forEach(
            family ->
                properties
                    .keySet()
                    .removeIf(
                        property ->
                            property.startsWith(family)
                                && !used.contains(property.substring(family.length()))));
    return properties;
  }

  /** Of its fields, at every depth. */
  static Stream<String> namesIn(ColumnType type) {
    return type.all()
        .filter(part -> part.is(Kind.STRUCT))
        .flatMap(struct -> struct.names().stream());
  }

  static boolean isTooLong(ColumnType type) {
    return type.toString().length() > MAX_TYPE_LENGTH;
  }

  private ColumnType of(ObservedValues values, int depth) {
    int earlierHints = hints.size();
    ColumnType type = ofAnyLength(values, depth);
    if (!isTooLong(type)) {
      return type;
    }
    hints.subList(earlierHints, hints.size()).clear();
    return STRING;
  }

  private ColumnType ofAnyLength(ObservedValues values, int depth) {
    switch (values.kind()) {
      case DECIMAL:
        return values.numbers().type();
      case ARRAY:
        return depth >= MAX_DEPTH ? STRING : ColumnType.array(of(values.elements(), depth + 1));
      case STRUCT:
        return depth >= MAX_DEPTH ? STRING : ofObject(values, depth);
      default:
        return ColumnType.of(values.kind());
    }
  }

  private ColumnType ofObject(ObservedValues object, int depth) {
    return MapDetector.areData(object)
        ? ColumnType.map(STRING, of(ObservedValues.unionOf(object.members().values()), depth + 2))
        : structOf(object, depth + 1);
  }
}
