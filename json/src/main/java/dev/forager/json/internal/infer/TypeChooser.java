package dev.forager.json.internal.infer;

import dev.forager.core.internal.property.JsonProperties;
import dev.forager.core.internal.type.ColumnType;
import dev.forager.core.internal.type.ColumnType.Kind;
import dev.forager.core.internal.type.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Chooses the type for the values at one place. A STRING holds any value, as its JSON text. */
final class TypeChooser {
  /** Hive's intermediate files take little more nesting. */
  static final int MAX_DEPTH = 7;

  /** The embedded metastore stores no longer type. */
  private static final int MAX_TYPE_LENGTH = 32_000;

  private static final ColumnType STRING = ColumnType.of(Kind.STRING);

  private final ColumnNamer names;
  private final Map<String, String> timeFormats = new TreeMap<>();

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
    (values.kind() == Kind.ARRAY ? values.elements() : values)
        .timeFormat()
        .ifPresent(format -> timeFormats.put(JsonProperties.TIME_FORMATS.name() + name, format));
    return of(values, depth);
  }

  /** The properties that the types chosen so far need. */
  Map<String, String> timeFormats() {
    return timeFormats;
  }

  private ColumnType of(ObservedValues values, int depth) {
    ColumnType type = ofAnyLength(values, depth);
    return type.toString().length() > MAX_TYPE_LENGTH ? STRING : type;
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
