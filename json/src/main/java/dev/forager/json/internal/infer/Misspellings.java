package dev.forager.json.internal.infer;

import static java.util.stream.Collectors.toSet;

import dev.forager.core.internal.type.ColumnType;
import dev.forager.core.internal.type.ColumnType.Kind;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Pairs the columns or fields whose key no record has with the keys beside them that they were
 * likely meant for.
 */
final class Misspellings {
  private static final int SHORTEST_GUESSED = 4;

  private Misspellings() {}

  /** A name that could stand for two keys, or share one with another name, is left alone. */
  static Map<DeclaredPart, UntakenKey> among(
      List<DeclaredPart> unmet, Collection<UntakenKey> keys) {
    Map<String, List<UntakenKey>> byVariant = new HashMap<>();
    if (!unmet.isEmpty()) {
      keys.forEach(
          key ->
              variantsOf(key.key)
                  .forEach(
                      variant ->
                          byVariant.computeIfAbsent(variant, first -> new ArrayList<>()).add(key)));
    }
    Map<DeclaredPart, UntakenKey> pairs = new HashMap<>();
    for (DeclaredPart part : unmet) {
      Set<UntakenKey> alike =
          variantsOf(part.field.name())
              .flatMap(variant -> byVariant.getOrDefault(variant, Collections.emptyList()).stream())
              .collect(toSet());
      if (alike.size() == 1) {
        pairs.put(part, alike.iterator().next());
      }
    }
    List<UntakenKey> claimed = new ArrayList<>(pairs.values());
    pairs.values().removeIf(key -> Collections.frequency(claimed, key) > 1);
    return pairs;
  }

  /**
   * Its letters and digits, whole and without each letter in turn. Two names share a variant if a
   * letter was dropped, added, replaced or swapped.
   */
  private static Stream<String> variantsOf(String name) {
    String plain = ColumnNamer.wordsOf(name).replace("_", "");
    return Stream.concat(
        Stream.of(plain),
        IntStream.range(0, plain.length() < SHORTEST_GUESSED ? 0 : plain.length())
            .filter(i -> Character.isLetter(plain.charAt(i)))
            .mapToObj(i -> plain.substring(0, i) + plain.substring(i + 1)));
  }

  /** The declared type if it can read the key's values, and else the inferred one. */
  static ColumnType typeFor(ColumnType declared, ColumnType inferred, ObservedValues values) {
    boolean holdsFractions = declared.is(Kind.FLOAT, Kind.DOUBLE, Kind.DECIMAL);
    boolean isTime = declared.is(Kind.DATE, Kind.TIMESTAMP, Kind.TIMESTAMP_WITH_LOCAL_TIME_ZONE);
    boolean fits =
        declared.is(Kind.STRING)
            || values.hasOnlyNulls()
            || (inferred.is(Kind.BIGINT) && (declared.isInteger() || holdsFractions || isTime))
            || (inferred.is(Kind.DOUBLE, Kind.DECIMAL) && holdsFractions)
            || (inferred.is(Kind.DATE, Kind.TIMESTAMP) && isTime);
    return fits ? declared : inferred;
  }
}
