package dev.forager.paimon.internal;

import static java.util.stream.Collectors.toList;

import dev.forager.lake.internal.filter.Comparison;
import dev.forager.lake.internal.filter.Predicates;
import dev.forager.lake.internal.type.Match;
import java.io.Serializable;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import org.apache.paimon.predicate.Predicate;
import org.apache.paimon.predicate.PredicateBuilder;
import org.apache.paimon.types.DataField;
import org.apache.paimon.types.DataType;
import org.apache.paimon.types.RowType;

/** Builds Paimon's predicates, on the columns whose statistics it gets right. */
final class PaimonPredicates implements Predicates<DataType, Predicate> {
  private final PredicateBuilder builder;
  private final RowType columns;
  private final BiPredicate<String, List<Serializable>> trusted;

  private PaimonPredicates(RowType columns, BiPredicate<String, List<Serializable>> trusted) {
    this.columns = columns;
    this.trusted = trusted;
    builder = new PredicateBuilder(columns);
  }

  /** For choosing files. */
  static PaimonPredicates forFiles(RowType columns, FilterableColumns filterable) {
    return new PaimonPredicates(columns, (name, literals) -> filterable.forFiles.contains(name));
  }

  /** For choosing parts of a file. */
  static PaimonPredicates withinFiles(RowType columns, FilterableColumns filterable) {
    return new PaimonPredicates(
        columns,
        (name, literals) ->
            filterable.withinFiles.contains(name)
                && literals.stream().allMatch(PaimonPredicates::sortsAlikeInUtf8AndUtf16));
  }

  /** ORC finds the bounds of text in UTF-8, and compares them with a literal in UTF-16. */
  private static boolean sortsAlikeInUtf8AndUtf16(Serializable literal) {
    return literal.toString().chars().allMatch(unit -> unit < Character.MIN_SURROGATE);
  }

  @Override
  public Optional<Predicate> test(
      Match<DataType> column, Comparison comparison, List<Serializable> literals) {
    DataField field = columns.getFields().get(column.position());
    if (!trusted.test(field.name(), literals)) {
      return Optional.empty();
    }
    return Optional.of(
        test(
            column.position(),
            comparison,
            literals.stream()
                .map(value -> PaimonTypes.toInternal(value, field.type()))
                .collect(toList())));
  }

  private Predicate test(int column, Comparison comparison, List<Object> literals) {
    switch (comparison) {
      case IN:
        return builder.in(column, literals);
      case NOT_IN:
        return builder.notIn(column, literals);
      case LESS:
        return builder.lessThan(column, literals.get(0));
      case LESS_OR_EQUAL:
        return builder.lessOrEqual(column, literals.get(0));
      case GREATER:
        return builder.greaterThan(column, literals.get(0));
      case GREATER_OR_EQUAL:
        return builder.greaterOrEqual(column, literals.get(0));
      case IS_NULL:
        return builder.isNull(column);
      default:
        return builder.isNotNull(column);
    }
  }

  @Override
  public Predicate and(Predicate left, Predicate right) {
    return PredicateBuilder.and(left, right);
  }

  @Override
  public Predicate or(Predicate left, Predicate right) {
    return PredicateBuilder.or(left, right);
  }
}
