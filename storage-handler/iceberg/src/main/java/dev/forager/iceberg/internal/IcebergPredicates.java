package dev.forager.iceberg.internal;

import dev.forager.lake.internal.filter.Comparison;
import dev.forager.lake.internal.filter.Predicates;
import dev.forager.lake.internal.type.Match;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.iceberg.expressions.Expression;
import org.apache.iceberg.expressions.Expressions;
import org.apache.iceberg.types.Type;
import org.apache.iceberg.types.Types.NestedField;

/** Builds the expressions by which Iceberg skips partitions and files. */
final class IcebergPredicates implements Predicates<NestedField, Expression> {
  @Override
  public Optional<Expression> test(
      Match<NestedField> column, Comparison comparison, List<Serializable> literals) {
    NestedField field = column.stored().source();
    // As text, these compare in another way.
    if (field.type().typeId() == Type.TypeID.TIME || field.type().typeId() == Type.TypeID.UUID) {
      return Optional.empty();
    }
    List<Object> values = new ArrayList<>();
    literals.forEach(
        literal -> IcebergValues.toInternal(literal, field.type()).ifPresent(values::add));
    return values.size() < literals.size()
        ? Optional.empty()
        : Optional.of(test(field.name(), comparison, values));
  }

  private static Expression test(String column, Comparison comparison, List<Object> values) {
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

  @Override
  public Expression and(Expression left, Expression right) {
    return Expressions.and(left, right);
  }

  @Override
  public Expression or(Expression left, Expression right) {
    return Expressions.or(left, right);
  }
}
