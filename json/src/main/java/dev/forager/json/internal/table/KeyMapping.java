package dev.forager.json.internal.table;

import dev.forager.core.internal.InvalidTableException;
import dev.forager.core.internal.property.JsonProperties;
import dev.forager.core.internal.property.Property;
import dev.forager.core.internal.property.TableProperties;
import dev.forager.json.internal.table.JsonPath.Step;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Says where in a record each column and struct field lies, and when two keys are the same. */
public final class KeyMapping {
  private final boolean ignoresCase;
  private final boolean dotsAreUnderscores;
  private final Map<String, String> keysByName = new HashMap<>();

  KeyMapping(TableProperties properties) {
    ignoresCase = JsonProperties.CASE_INSENSITIVE.get(properties);
    dotsAreUnderscores = JsonProperties.DOTS_IN_KEYS.get(properties);
    familyByName(JsonProperties.MAPPING, properties)
        .forEach((name, property) -> keysByName.put(name, properties.text(property).orElse("")));
  }

  /** The full names of a family's properties, by the column or field that each is for. */
  static Map<String, String> familyByName(Property<String> family, TableProperties properties) {
    Map<String, String> byName = new HashMap<>();
    for (String name : properties.under(family.name()).keySet()) {
      String property = family.name() + name;
      String earlier = byName.put(lowerCase(name), property);
      if (earlier != null && !properties.text(earlier).equals(properties.text(property))) {
        throw new InvalidTableException(
            "Property " + property + " is given twice, in different letter cases");
      }
    }
    return byName;
  }

  /** The key that holds the column or struct field called {@code name}. */
  public String keyOf(String name) {
    return keysByName.getOrDefault(lowerCase(name), name);
  }

  /** In lower case. */
  public Set<String> mappedNames() {
    return Collections.unmodifiableSet(keysByName.keySet());
  }

  public boolean ignoresCase() {
    return ignoresCase;
  }

  /** Whether a path leads into the value at the end of another. */
  public boolean liesInside(List<Step> path, List<Step> start) {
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
