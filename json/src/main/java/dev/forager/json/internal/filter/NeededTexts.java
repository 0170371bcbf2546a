package dev.forager.json.internal.filter;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import dev.forager.core.internal.scan.Comparison;
import dev.forager.core.internal.scan.Filter;
import dev.forager.core.internal.type.ColumnType.Kind;
import dev.forager.json.internal.table.JsonTable;
import java.io.Serializable;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds texts of which a record must hold one to pass a filter. */
final class NeededTexts implements Filter.Translator<Set<String>> {
  private final JsonTable table;

  NeededTexts(JsonTable table) {
    this.table = table;
  }

  @Override
  public Optional<Set<String>> test(
      String column, Comparison comparison, List<Serializable> literals) {
    boolean isText =
        EarlyFilter.positionOf(column, table)
            .filter(i -> table.row().part(i).is(Kind.STRING, Kind.VARCHAR))
            .isPresent();
    return isText
            && comparison == Comparison.IN
            && literals.stream()
                .allMatch(literal -> literal instanceof String && !literal.equals(""))
        ? Optional.of(literals.stream().map(String.class::cast).collect(toSet()))
        : Optional.empty();
  }

  @Override
  public Optional<Set<String>> containing(String column, String text) {
    return EarlyFilter.positionOf(column, table)
        .filter(any -> !text.isEmpty())
        .map(any -> Collections.singleton(text));
  }

  /** Either side will do, and few long texts are likely the rarer. */
  @Override
  public Set<String> and(Set<String> left, Set<String> right) {
    return rarity(left) >= rarity(right) ? left : right;
  }

  private static double rarity(Set<String> texts) {
    return 1 / texts.stream().mapToDouble(text -> 1.0 / text.getBytes(UTF_8).length).sum();
  }

  @Override
  public Set<String> or(Set<String> left, Set<String> right) {
    return Stream.concat(left.stream(), right.stream()).collect(toSet());
  }
}
