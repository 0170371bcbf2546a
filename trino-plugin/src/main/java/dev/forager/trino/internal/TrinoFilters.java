package dev.forager.trino.internal;

import dev.forager.core.internal.scan.Comparison;
import dev.forager.core.internal.scan.Filter;
import dev.forager.core.internal.type.ColumnType;
import io.airlift.slice.Slice;
import io.airlift.slice.Slices;
import io.trino.plugin.hive.HiveColumnHandle;
import io.trino.spi.predicate.Domain;
import io.trino.spi.predicate.Range;
import io.trino.spi.predicate.TupleDomain;
import io.trino.spi.type.BigintType;
import io.trino.spi.type.BooleanType;
import io.trino.spi.type.DateType;
import io.trino.spi.type.DecimalType;
import io.trino.spi.type.DoubleType;
import io.trino.spi.type.IntegerType;
import io.trino.spi.type.SmallintType;
import io.trino.spi.type.TinyintType;
import io.trino.spi.type.Type;
import io.trino.spi.type.VarcharType;
import java.io.Serializable;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Translates as much of a scan's predicate as is safe. The result passes every row that it passes.
 */
final class TrinoFilters {
  private TrinoFilters() {}

  /**
   * Takes the columns as a partition has them. One whose values Trino goes on to convert differs
   * from the predicate's, and is not tested.
   */
  static Filter toFilter(
      TupleDomain<HiveColumnHandle> predicate, List<HiveColumnHandle> columns, ColumnType row) {
    Map<HiveColumnHandle, Domain> domains = predicate.getDomains().orElse(Map.of());
    List<Filter> tests = new ArrayList<>();
    for (HiveColumnHandle column : columns) {
      if (column.getBaseHiveColumnIndex() < row.fields().size()) {
        String name = row.fields().get(column.getBaseHiveColumnIndex()).name();
        Domain domain = domains.get(column);
        if (domain != null) {
          tests.add(column.isBaseColumn() ? ofColumn(name, domain) : ofField(name, domain));
        }
        if (column.getType() instanceof VarcharType) {
          domains.keySet().stream()
              .flatMap(candidate -> LikeHints.patternIn(candidate, column).stream())
              .forEach(pattern -> tests.add(Filter.like(name, pattern)));
        }
      }
    }
    return Filter.allOf(tests);
  }

  private static Filter ofField(String column, Domain domain) {
    return domain.getType() instanceof VarcharType
            && !domain.isNullAllowed()
            && domain.getValues().isDiscreteSet()
        ? Filter.anyOf(
            domain.getValues().getDiscreteSet().stream()
                .map(
                    value ->
                        literal(value, domain.getType()) instanceof String text
                            ? Filter.containing(column, text)
                            : Filter.ALL_ROWS)
                .toList())
        : Filter.ALL_ROWS;
  }

  private static Filter ofColumn(String column, Domain domain) {
    List<Filter> choices = new ArrayList<>();
    if (domain.isNullAllowed()) {
      choices.add(Filter.test(column, Comparison.IS_NULL, List.of()));
    }
    if (domain.getValues().isAll()) {
      choices.add(Filter.test(column, Comparison.IS_NOT_NULL, List.of()));
    } else if (domain.getValues().isDiscreteSet()) {
      choices.add(
          test(column, Comparison.IN, domain.getValues().getDiscreteSet(), domain.getType()));
    } else if (domain.getType().isOrderable()) {
      domain
          .getValues()
          .getRanges()
          .getOrderedRanges()
          .forEach(range -> choices.add(ofRange(column, range)));
    } else if (!domain.getValues().isNone()) {
      return Filter.ALL_ROWS;
    }
    return Filter.anyOf(choices);
  }

  private static Filter ofRange(String column, Range range) {
    Comparison low = range.isLowInclusive() ? Comparison.GREATER_OR_EQUAL : Comparison.GREATER;
    Comparison high = range.isHighInclusive() ? Comparison.LESS_OR_EQUAL : Comparison.LESS;
    return Filter.allOf(
        Stream.concat(
                range
                    .getLowValue()
                    .map(value -> test(column, low, List.of(value), range.getType()))
                    .stream(),
                range
                    .getHighValue()
                    .map(value -> test(column, high, List.of(value), range.getType()))
                    .stream())
            .toList());
  }

  private static Filter test(String column, Comparison comparison, List<?> values, Type type) {
    List<Serializable> literals = values.stream().map(value -> literal(value, type)).toList();
    return literals.contains(null) ? Filter.ALL_ROWS : Filter.test(column, comparison, literals);
  }

  /** Null for what is not compared as it is read: Trino rounds times, and pads a CHAR. */
  private static Serializable literal(Object value, Type type) {
    return switch (type) {
      case BooleanType _ -> (Boolean) value;
      case TinyintType _, SmallintType _, IntegerType _, BigintType _ -> (Long) value;
      case DoubleType _ -> (Double) value;
      case DateType _ -> LocalDate.ofEpochDay((Long) value);
      case DecimalType decimal when decimal.isShort() ->
          BigDecimal.valueOf((Long) value, decimal.getScale());
      case VarcharType _
          when value instanceof Slice text && Slices.utf8Slice(text.toStringUtf8()).equals(text) ->
          text.toStringUtf8();
      default -> null;
    };
  }
}
