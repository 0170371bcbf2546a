package dev.forager.json.internal.infer;

import static java.util.stream.Collectors.joining;

import dev.forager.core.internal.property.JsonProperties;
import dev.forager.json.internal.table.KeyMapping;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * Gives each key a name that Hive can hold. A mapping holds at every depth, so no two keys share a
 * name anywhere.
 */
final class ColumnNamer {
  private static final String LETTERS = "\\p{L}\\p{Nd}&&[^\\x{10000}-\\x{10FFFF}]";
  private static final int MAX_LENGTH = 100;
  private static final Pattern PLAIN = Pattern.compile("[_" + LETTERS + "]{1," + MAX_LENGTH + "}");
  private static final Pattern BETWEEN_WORDS =
      Pattern.compile("(?![" + LETTERS + "]).", Pattern.DOTALL);

  private final boolean mindsCase;
  private final Set<String> reserved;
  private final Set<String> taken = new HashSet<>();
  private final Map<String, String> byKey = new HashMap<>();
  private final Map<String, String> properties = new TreeMap<>();

  ColumnNamer(ObservedValues records, Set<String> reserved) {
    this(
        records,
        reserved,
        Collections.emptySet(),
        records.hasCaseTwins()
            || records
                .all()
                .anyMatch(observed -> observed.hasCaseTwins() && !MapDetector.areData(observed)));
    if (mindsCase) {
      properties.put(JsonProperties.CASE_INSENSITIVE.name(), "false");
    }
  }

  /** For keys that join a table, whose names they may share as long as they need no mapping. */
  ColumnNamer(
      ObservedValues records, Set<String> reserved, Set<String> namesInUse, boolean mindsCase) {
    this.mindsCase = mindsCase;
    taken.addAll(namesInUse);
    this.reserved = reserved;
    taken.addAll(reserved);
    records
        .all()
        .flatMap(observed -> observed.members().keySet().stream())
        .map(this::canonical)
        .forEach(taken::add);
  }

  private String canonical(String key) {
    return mindsCase ? key : KeyMapping.lowerCase(key);
  }

  String of(String key) {
    String name = canonical(key);
    boolean isPlain =
        PLAIN.matcher(name).matches()
            && name.equals(KeyMapping.lowerCase(name))
            && !reserved.contains(name);
    return isPlain ? name : byKey.computeIfAbsent(name, same -> invent(key));
  }

  /** The members of an object, each under the first of the spellings that its key has had. */
  Map<String, ObservedValues> withSpellingsJoined(ObservedValues object) {
    Map<String, String> firstSpellings = new HashMap<>();
    Map<String, ObservedValues> joined = new LinkedHashMap<>();
    object
        .members()
        .forEach(
            (key, values) ->
                joined.merge(
                    firstSpellings.computeIfAbsent(canonical(key), first -> key),
                    values,
                    (one, other) -> ObservedValues.unionOf(Arrays.asList(one, other))));
    return joined;
  }

  /** The letters and digits of a key, and the signs of its numbers, as a name. */
  static String wordsOf(String key) {
    String words =
        BETWEEN_WORDS
            .splitAsStream(withSignsAsWords(KeyMapping.lowerCase(key)))
            .filter(word -> !word.isEmpty())
            .collect(joining("_"));
    return words.isEmpty() ? "key" : words.substring(0, Math.min(words.length(), MAX_LENGTH));
  }

  private static String withSignsAsWords(String key) {
    return key.replaceAll("^-(?=\\d)", "minus ")
        .replaceAll("\\+(?=\\d)", " plus ")
        .replaceAll("<(?=\\d)", " below ")
        .replaceAll(">(?=\\d)", " above ");
  }

  private String invent(String key) {
    String stem = wordsOf(key);
    String name = stem;
    for (int number = 2; !taken.add(name); number++) {
      name = stem + "_" + number;
    }
    properties.put(JsonProperties.MAPPING.name() + name, key);
    return name;
  }

  /** What ties the names given so far to their keys. */
  Map<String, String> properties() {
    return properties;
  }
}
