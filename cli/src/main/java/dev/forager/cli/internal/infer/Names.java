package dev.forager.cli.internal.infer;

import static java.util.stream.Collectors.joining;

import dev.forager.json.internal.table.KeyMapping;
import dev.forager.json.internal.table.PropertyNames;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.apache.hadoop.hive.ql.metadata.VirtualColumn;

/**
 * Gives each key a name that Hive can hold. A mapping holds at every depth, so no two keys share a
 * name anywhere.
 */
final class Names {
  private static final String LETTERS = "\\p{L}\\p{Nd}&&[^\\x{10000}-\\x{10FFFF}]";
  private static final int MAX_LENGTH = 100;
  private static final Pattern PLAIN = Pattern.compile("[_" + LETTERS + "]{1," + MAX_LENGTH + "}");
  private static final Pattern WORD = Pattern.compile("[" + LETTERS + "]+");

  private final boolean mindsCase;
  private final Set<String> reserved = new HashSet<>();
  private final Set<String> taken = new HashSet<>();
  private final Map<String, String> byKey = new HashMap<>();
  private final Map<String, String> properties = new TreeMap<>();

  Names(Shape records, List<String> partitionColumns) {
    mindsCase =
        records.hasCaseTwins()
            || records.all().anyMatch(shape -> shape.hasCaseTwins() && !MapKeys.areData(shape));
    if (mindsCase) {
      properties.put(PropertyNames.CASE_INSENSITIVE, "false");
    }
    reserved.addAll(partitionColumns);
    VirtualColumn.VIRTUAL_COLUMN_NAMES.forEach(name -> reserved.add(name.toLowerCase(Locale.ROOT)));
    taken.addAll(reserved);
    records
        .all()
        .flatMap(shape -> shape.members().keySet().stream())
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

  private String invent(String key) {
    String words =
        WORD.matcher(KeyMapping.lowerCase(key))
            .results()
            .map(MatchResult::group)
            .collect(joining("_"));
    String stem =
        words.isEmpty() ? "key" : words.substring(0, Math.min(words.length(), MAX_LENGTH));
    String name = stem;
    for (int number = 2; !taken.add(name); number++) {
      name = stem + "_" + number;
    }
    properties.put(PropertyNames.MAPPING + name, key);
    return name;
  }

  /** What ties the names given so far to their keys. */
  Map<String, String> properties() {
    return properties;
  }
}
