package dev.forager.json.internal.table;

import dev.forager.core.internal.InvalidTableException;
import dev.forager.core.internal.property.JsonProperties;
import dev.forager.core.internal.property.TableProperties;
import dev.forager.json.internal.table.JsonPath.Step;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;

/** Says where in a record each column and struct field lies, and when two keys are the same. */
public final class KeyMapping {
  private final boolean ignoresCase;
  private final boolean dotsAreUnderscores;
  private final Map<String, String> keysByName = new HashMap<>();
  private final Map<String, List<Step>> pathsByColumn = new HashMap<>();

  KeyMapping(TableProperties properties) {
    ignoresCase = JsonProperties.CASE_INSENSITIVE.get(properties);
    dotsAreUnderscores = JsonProperties.DOTS_IN_KEYS.get(properties);
    properties
        .under(JsonProperties.MAPPING.name())
        .forEach((name, key) -> define(keysByName, JsonProperties.MAPPING.name(), name, key));
    properties
        .under(JsonProperties.PATH.name())
        .forEach(
            (column, text) -> {
              List<Step> path =
                  JsonPath.parse(text.trim())
                      .orElseThrow(
                          () ->
                              properties.invalid(
                                  JsonProperties.PATH.name() + column,
                                  "a path such as $.car.hp, $.tags[1] or $['a.b']"));
              define(pathsByColumn, JsonProperties.PATH.name(), column, path);
            });
  }

  private static <T> void define(Map<String, T> byName, String prefix, String name, T value) {
    T earlier = byName.put(lowerCase(name), value);
    if (earlier != null && !earlier.equals(value)) {
      throw new InvalidTableException(
          "Property " + prefix + name + " is given twice, in different letter cases");
    }
  }

  /** The key that holds the column or struct field called {@code name}. */
  public String keyOf(String name) {
    return keysByName.getOrDefault(lowerCase(name), name);
  }

  public boolean hasPaths() {
    return !pathsByColumn.isEmpty();
  }

  public List<Step> pathOf(String column) {
    List<Step> path = pathsByColumn.get(lowerCase(column));
    return path != null ? path : Collections.singletonList(Step.toKey(keyOf(column)));
  }

  /** Whether the value of {@code column} lies inside that of {@code outer}. */
  public boolean liesInside(String column, String outer) {
    List<Step> path = pathOf(column);
    List<Step> start = pathOf(outer);
    return start.size() < path.size()
        && IntStream.range(0, start.size())
            .allMatch(
                i ->
                    start.get(i).index() == path.get(i).index()
                        && canonical(start.get(i).key()).equals(canonical(path.get(i).key())));
  }

  /** A form that is equal for all the spellings of one key. */
  public String canonical(String key) {
    String folded = ignoresCase ? lowerCase(key) : key;
    return dotsAreUnderscores ? folded.replace('.', '_') : folded;
  }

  public static String lowerCase(String name) {
    // Greek has two lower-case sigmas, and only one capital.
    return name.toLowerCase(Locale.ROOT).replace('ς', 'σ');
  }
}
