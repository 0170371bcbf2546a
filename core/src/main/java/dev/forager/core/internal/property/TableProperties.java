package dev.forager.core.internal.property;

import dev.forager.core.internal.InvalidTableException;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;

/** A table's properties as typed values. A bad value is refused with what would be allowed. */
public final class TableProperties {
  /** Before a property's name, this hides it from the engine alone. */
  public static final String HIDDEN = "forager.hidden.";

  public static final TableProperties NONE = new TableProperties(Collections.emptyMap());

  private final SortedMap<String, String> values;

  public TableProperties(Map<String, String> values) {
    this.values = new TreeMap<>(values);
  }

  public static TableProperties of(Properties properties) {
    Map<String, String> values = new HashMap<>();
    for (String name : properties.stringPropertyNames()) {
      values.put(
          name.startsWith(HIDDEN) ? name.substring(HIDDEN.length()) : name,
          properties.getProperty(name));
    }
    return new TableProperties(values);
  }

  /** Reads a job's or a session's settings as if they were a table's properties. */
  public static TableProperties ofSettings(Iterable<Map.Entry<String, String>> settings) {
    Map<String, String> values = new HashMap<>();
    settings.forEach(setting -> values.put(setting.getKey(), setting.getValue()));
    return new TableProperties(values);
  }

  public TableProperties filter(Predicate<String> keepsName) {
    Map<String, String> kept = new HashMap<>(values);
    kept.keySet().removeIf(keepsName.negate());
    return new TableProperties(kept);
  }

  public TableProperties with(Map<String, String> overrides) {
    Map<String, String> merged = new HashMap<>(values);
    merged.putAll(overrides);
    return new TableProperties(merged);
  }

  public TableProperties with(String name, String value) {
    return with(Collections.singletonMap(name, value));
  }

  public Set<String> names() {
    return Collections.unmodifiableSet(values.keySet());
  }

  public Optional<String> text(String name) {
    return Optional.ofNullable(values.get(name));
  }

  /** The properties whose names start with {@code prefix}, keyed by the rest of the name. */
  public Map<String, String> under(String prefix) {
    Map<String, String> found = new TreeMap<>();
    values.forEach(
        (name, value) -> {
          if (name.startsWith(prefix)) {
            found.put(name.substring(prefix.length()), value);
          }
        });
    return found;
  }

  public boolean isTrue(String name) {
    return Boolean.parseBoolean(values.get(name));
  }

  public Optional<Long> number(String name, long min, long max) {
    Optional<String> text = text(name).map(String::trim);
    Optional<BigInteger> number =
        text.filter(digits -> digits.matches("[+-]?[0-9]+"))
            .map(BigInteger::new)
            .filter(
                value ->
                    value.bitLength() < Long.SIZE
                        && value.longValue() >= min
                        && value.longValue() <= max);
    if (text.isPresent() && !number.isPresent()) {
      throw invalid(name, "a whole number from " + min + " to " + max);
    }
    return number.map(BigInteger::longValue);
  }

  /** The one of {@code allowed} that the property names, in any letter case. */
  public Optional<String> choice(String name, String... allowed) {
    return text(name)
        .map(
            value ->
                Arrays.stream(allowed)
                    .filter(value.trim()::equalsIgnoreCase)
                    .findFirst()
                    .orElseThrow(() -> invalid(name, "one of " + String.join(", ", allowed))));
  }

  public InvalidTableException invalid(String name, String allowed) {
    String subject = (Settings.OTHERS.declares(name) ? "setting " : "property ") + name;
    return new InvalidTableException(
        "Invalid value '" + values.get(name) + "' for " + subject + ": expected " + allowed);
  }
}
