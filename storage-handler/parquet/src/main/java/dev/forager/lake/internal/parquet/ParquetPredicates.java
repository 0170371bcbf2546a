package dev.forager.lake.internal.parquet;

import dev.forager.core.internal.column.PlainValues;
import dev.forager.core.internal.scan.Comparison;
import dev.forager.lake.internal.filter.FilterPushdown;
import dev.forager.lake.internal.type.ColumnMatch;
import java.io.Serializable;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.apache.parquet.filter2.predicate.FilterApi;
import org.apache.parquet.filter2.predicate.FilterPredicate;
import org.apache.parquet.filter2.predicate.Operators;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.Type;

/** Builds the predicates that skip a file's row groups. */
final class ParquetPredicates extends FilterPushdown<Type, FilterPredicate> {
  /** Parquet walks a chain of ORs by recursion. */
  private static final int LONGEST_LIST = 200;

  ParquetPredicates(ColumnMatch<Type> table) {
    super(table, FilterApi::and, FilterApi::or);
  }

  @Override
  protected Optional<FilterPredicate> testStored(
      ColumnMatch<Type> column, Comparison comparison, List<Serializable> literals) {
    Type type = column.stored().source();
    String name = type.getName();
    if (name.contains(".")
        || literals.size() > LONGEST_LIST
        || LogicalTypeAnnotation.uuidType().equals(type.getLogicalTypeAnnotation())) {
      return Optional.empty();
    }
    switch (type.asPrimitiveType().getPrimitiveTypeName()) {
      case INT32:
        return test(
            FilterApi.intColumn(name),
            comparison,
            literals,
            value -> integer(value, type).map(Math::toIntExact));
      case INT64:
        return test(
            FilterApi.longColumn(name), comparison, literals, value -> integer(value, type));
      case BINARY:
        return test(
            FilterApi.binaryColumn(name),
            comparison,
            literals,
            value ->
                value instanceof String
                    ? Optional.of(Binary.fromString((String) value))
                    : Optional.empty());
      default:
        return Optional.empty();
    }
  }

  private static Optional<Long> integer(Serializable value, Type type) {
    if (value instanceof LocalDate) {
      return Optional.of(((LocalDate) value).toEpochDay());
    }
    if (value instanceof BigDecimal) {
      return Optional.of(((BigDecimal) value).unscaledValue().longValueExact());
    }
    if (value instanceof Instant) {
      return PlainValues.inUnits((Instant) value, ParquetTypes.unitsPerSecond(type));
    }
    return value instanceof Long ? Optional.of((Long) value) : Optional.empty();
  }

  private static <V extends Comparable<V>, C extends Operators.Column<V> & Operators.SupportsLtGt>
      Optional<FilterPredicate> test(
          C column,
          Comparison comparison,
          List<Serializable> literals,
          Function<Serializable, Optional<V>> convert) {
    List<V> values = new ArrayList<>();
    literals.forEach(literal -> convert.apply(literal).ifPresent(values::add));
    if (values.size() < literals.size()) {
      return Optional.empty();
    }
    switch (comparison) {
      case IN:
        return values.stream()
            .<FilterPredicate>map(value -> FilterApi.eq(column, value))
            .reduce(FilterApi::or);
      case NOT_IN:
        return values.stream()
            .<FilterPredicate>map(value -> FilterApi.notEq(column, value))
            .reduce(FilterApi::and);
      case LESS:
        return Optional.of(FilterApi.lt(column, values.get(0)));
      case LESS_OR_EQUAL:
        return Optional.of(FilterApi.ltEq(column, values.get(0)));
      case GREATER:
        return Optional.of(FilterApi.gt(column, values.get(0)));
      case GREATER_OR_EQUAL:
        return Optional.of(FilterApi.gtEq(column, values.get(0)));
      case IS_NULL:
        return Optional.of(FilterApi.eq(column, null));
      default:
        return Optional.of(FilterApi.notEq(column, null));
    }
  }
}
