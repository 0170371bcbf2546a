package dev.forager.lake.internal.filter;

import static java.util.stream.Collectors.toList;

import dev.forager.core.internal.column.PlainValues;
import dev.forager.core.internal.scan.Comparison;
import dev.forager.core.internal.scan.Filter;
import dev.forager.core.internal.type.ColumnType;
import dev.forager.core.internal.type.ColumnType.Kind;
import dev.forager.lake.internal.type.ColumnMatch;
import java.io.Serializable;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.function.BinaryOperator;

/**
 * Gives a format those tests of a filter that come out the same on stored values as on the declared
 * ones.
 *
 * @param <T> the format's class for types
 * @param <P> its class for predicates
 */
public abstract class FilterPushdown<T, P> implements Filter.Translator<P> {
  private final ColumnMatch<T> table;
  private final BinaryOperator<P> and;
  private final BinaryOperator<P> or;

  protected FilterPushdown(ColumnMatch<T> table, BinaryOperator<P> and, BinaryOperator<P> or) {
    this.table = table;
    this.and = and;
    this.or = or;
  }

  /**
   * Empty if the format cannot be trusted with the test. The literals are {@link PlainValues} that
   * the stored type holds exactly.
   */
  protected abstract Optional<P> testStored(
      ColumnMatch<T> column, Comparison comparison, List<Serializable> literals);

  @Override
  public final Optional<P> test(String name, Comparison comparison, List<Serializable> literals) {
    return table.parts().stream()
        .filter(column -> column.path().equalsIgnoreCase(name))
        .filter(column -> column.isStored() && !column.declared().isNested())
        // Statistics describe the values as they are written.
        .filter(column -> !column.stored().conversion().isPresent())
        .findFirst()
        .filter(
            column ->
                literals.stream()
                    .allMatch(
                        value ->
                            holds(column.declared(), value)
                                && holds(column.stored().type(), value)))
        .flatMap(
            column ->
                testStored(
                    column,
                    comparison,
                    literals.stream()
                        .map(value -> asStored(value, column.stored().type()))
                        .collect(toList())));
  }

  /** FLOAT and DOUBLE are left to the engine, since file statistics disagree on NaN and -0. */
  private static boolean holds(ColumnType type, Serializable value) {
    switch (type.kind()) {
      case BOOLEAN:
        return value instanceof Boolean;
      case TINYINT:
      case SMALLINT:
      case INT:
      case BIGINT:
        return value instanceof Long
            && (Long) value <= type.maxValue()
            && (Long) value >= -type.maxValue() - 1;
      case DECIMAL:
        return (value instanceof Long || value instanceof BigDecimal)
            && new BigDecimal(value.toString()).stripTrailingZeros().scale() <= type.scale()
            && toScale(value, type).precision() <= type.precision();
      case CHAR:
      case VARCHAR:
      case STRING:
        // From the surrogates on, UTF-8 and UTF-16 sort differently, and libraries use both.
        return value instanceof String
            && ((String) value).chars().allMatch(unit -> unit < Character.MIN_SURROGATE);
      case DATE:
        return value instanceof LocalDate;
      case TIMESTAMP:
      case TIMESTAMP_WITH_LOCAL_TIME_ZONE:
        return value instanceof Instant;
      default:
        return false;
    }
  }

  private static Serializable asStored(Serializable value, ColumnType stored) {
    return stored.is(Kind.DECIMAL) ? toScale(value, stored) : value;
  }

  private static BigDecimal toScale(Serializable number, ColumnType decimal) {
    return new BigDecimal(number.toString()).setScale(decimal.scale(), RoundingMode.UNNECESSARY);
  }

  @Override
  public final P and(P left, P right) {
    return and.apply(left, right);
  }

  @Override
  public final P or(P left, P right) {
    return or.apply(left, right);
  }
}
