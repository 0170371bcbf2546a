package dev.forager.paimon.internal;

import static java.util.stream.Collectors.toList;

import dev.forager.core.internal.scan.Comparison;
import dev.forager.lake.internal.filter.FilterPushdown;
import dev.forager.lake.internal.type.ColumnMatch;
import java.io.Serializable;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.paimon.predicate.Predicate;
import org.apache.paimon.predicate.PredicateBuilder;
import org.apache.paimon.types.DataField;
import org.apache.paimon.types.DataType;
import org.apache.paimon.types.RowType;

/** Builds Paimon's predicates, on the columns whose statistics it gets right. */
final class PaimonPredicates extends FilterPushdown<DataType, Predicate> {
  private final PredicateBuilder builder;
  private final RowType columns;
  private final Set<String> trusted;

  /** Takes one of the sets of {@link FilterableColumns}. */
  PaimonPredicates(ColumnMatch<DataType> table, Set<String> trusted) {
    super(table, PredicateBuilder::and, PredicateBuilder::or);
    columns = (RowType) table.stored().source();
    this.trusted = trusted;
    builder = new PredicateBuilder(columns);
  }

  @Override
  protected Optional<Predicate> testStored(
      ColumnMatch<DataType> column, Comparison comparison, List<Serializable> literals) {
    DataField field = columns.getFields().get(column.position());
    if (!trusted.contains(field.name())) {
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
}
