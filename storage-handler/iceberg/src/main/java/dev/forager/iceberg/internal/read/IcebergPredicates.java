package dev.forager.iceberg.internal.read;

import dev.forager.core.internal.scan.Comparison;
import dev.forager.iceberg.internal.table.IcebergTypes;
import dev.forager.iceberg.internal.table.IcebergValues;
import dev.forager.lake.internal.filter.FilterPushdown;
import dev.forager.lake.internal.type.ColumnMatch;
import java.io.Serializable;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.apache.iceberg.expressions.Expression;
import org.apache.iceberg.expressions.Expressions;
import org.apache.iceberg.types.Type;
import org.apache.iceberg.types.Types.NestedField;

/** Builds the expressions by which Iceberg skips partitions and files. */
final class IcebergPredicates extends FilterPushdown<NestedField, Expression> {
  private final Function<NestedField, Optional<String>> naming;

  /** Takes what names a column in the expression, and is empty for one that is to skip nothing. */
  IcebergPredicates(
      ColumnMatch<NestedField> table, Function<NestedField, Optional<String>> naming) {
    super(table, Expressions::and, Expressions::or);
    this.naming = naming;
  }

  @Override
  protected Optional<Expression> testStored(
      ColumnMatch<NestedField> column, Comparison comparison, List<Serializable> literals) {
    NestedField field = column.stored().source();
    List<Object> values = new ArrayList<>();
    literals.forEach(literal -> operand(literal, field.type()).ifPresent(values::add));
    return naming
        .apply(field)
        .filter(name -> values.size() == literals.size())
        .map(name -> compare(name, comparison, values));
  }

  /** Iceberg takes any number for microseconds, so nanoseconds go as text. */
  private static Optional<?> operand(Serializable literal, Type type) {
    Optional<?> internal = IcebergValues.toInternal(literal, type);
    if (!internal.isPresent() || !IcebergTypes.isInNanoseconds(type)) {
      return internal;
    }
    DateTimeFormatter format =
        IcebergTypes.isInstant(type)
            ? DateTimeFormatter.ISO_OFFSET_DATE_TIME
            : DateTimeFormatter.ISO_LOCAL_DATE_TIME;
    return Optional.of(format.format(((Instant) literal).atOffset(ZoneOffset.UTC)));
  }

  private static Expression compare(String column, Comparison comparison, List<Object> values) {
    switch (comparison) {
      case IN:
        return Expressions.in(column, values);
      case NOT_IN:
        return Expressions.notIn(column, values);
      case LESS:
        return Expressions.lessThan(column, values.get(0));
      case LESS_OR_EQUAL:
        return Expressions.lessThanOrEqual(column, values.get(0));
      case GREATER:
        return Expressions.greaterThan(column, values.get(0));
      case GREATER_OR_EQUAL:
        return Expressions.greaterThanOrEqual(column, values.get(0));
      case IS_NULL:
        return Expressions.isNull(column);
      default:
        return Expressions.notNull(column);
    }
  }
}
