package dev.forager.json.internal.filter;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toList;

import dev.forager.core.internal.column.BytesColumn;
import dev.forager.core.internal.column.Column;
import dev.forager.core.internal.column.DoubleColumn;
import dev.forager.core.internal.column.LongColumn;
import dev.forager.core.internal.column.PlainValues;
import dev.forager.core.internal.type.ColumnType;
import dev.forager.core.internal.type.ColumnType.Kind;
import java.io.Serializable;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;

/**
 * Searches a filter's literals for the value in a column's first row, as {@link
 * Arrays#binarySearch} does.
 */
final class LiteralSearch {
  private LiteralSearch() {}

  /**
   * Empty unless each literal is exactly a value of the type, so that no engine would convert the
   * column.
   */
  static Optional<ToIntFunction<Column>> among(List<Serializable> literals, ColumnType type) {
    if (type.is(Kind.STRING, Kind.VARCHAR)) {
      return all(literals, String.class).map(LiteralSearch::ofTexts);
    }
    if (type.is(Kind.DOUBLE)) {
      // Hive's two modes disagree on whether the two zeros are equal.
      return all(literals, Double.class)
          .filter(numbers -> numbers.stream().noneMatch(number -> number == 0 || number.isNaN()))
          .map(numbers -> numbers.stream().mapToDouble(Double::doubleValue).sorted().toArray())
          .map(sorted -> column -> Arrays.binarySearch(sorted, ((DoubleColumn) column).values[0]));
    }
    if (type.is(Kind.TIMESTAMP, Kind.TIMESTAMP_WITH_LOCAL_TIME_ZONE)) {
      return all(literals, Instant.class)
          .map(times -> times.stream().sorted().toArray())
          .map(sorted -> column -> Arrays.binarySearch(sorted, PlainValues.at(column, 0)));
    }
    return all(
            literals.stream().map(literal -> asStored(literal, type)).collect(toList()), Long.class)
        .map(numbers -> numbers.stream().mapToLong(Long::longValue).sorted().toArray())
        .map(sorted -> column -> Arrays.binarySearch(sorted, ((LongColumn) column).values[0]));
  }

  private static <T> Optional<List<T>> all(List<?> literals, Class<T> type) {
    return !literals.isEmpty() && literals.stream().allMatch(type::isInstance)
        ? Optional.of(literals.stream().map(type::cast).collect(toList()))
        : Optional.empty();
  }

  /** What a {@link LongColumn} of the type would hold for a literal, or null. */
  private static Long asStored(Serializable literal, ColumnType type) {
    if (literal instanceof Boolean && type.is(Kind.BOOLEAN)) {
      return (Boolean) literal ? 1L : 0L;
    }
    if (literal instanceof LocalDate && type.is(Kind.DATE)) {
      return ((LocalDate) literal).toEpochDay();
    }
    if (literal instanceof Long && type.is(Kind.TINYINT, Kind.SMALLINT, Kind.INT, Kind.BIGINT)) {
      return (Long) literal;
    }
    if (!(literal instanceof Long || literal instanceof BigDecimal)
        || !type.is(Kind.DECIMAL)
        || !type.isShortDecimal()) {
      return null;
    }
    try {
      return new BigDecimal(literal.toString()).movePointRight(type.scale()).longValueExact();
    } catch (ArithmeticException betweenOrBeyondTheValues) {
      return null;
    }
  }

  private static ToIntFunction<Column> ofTexts(List<String> texts) {
    byte[][] sorted =
        texts.stream()
            .map(text -> text.getBytes(UTF_8))
            .sorted((left, right) -> compare(left, 0, left.length, right))
            .toArray(byte[][]::new);
    return column -> {
      BytesColumn values = (BytesColumn) column;
      int low = 0;
      int high = sorted.length - 1;
      while (low <= high) {
        int middle = (low + high) >>> 1;
        int order = compare(values.arrays[0], values.starts[0], values.lengths[0], sorted[middle]);
        if (order == 0) {
          return middle;
        }
        low = order > 0 ? middle + 1 : low;
        high = order < 0 ? middle - 1 : high;
      }
      return -low - 1;
    };
  }

  /** Engines order texts by their bytes, which is not the order of Java's strings. */
  private static int compare(byte[] bytes, int from, int length, byte[] other) {
    for (int i = 0; i < Math.min(length, other.length); i++) {
      if (bytes[from + i] != other[i]) {
        return (bytes[from + i] & 0xFF) - (other[i] & 0xFF);
      }
    }
    return length - other.length;
  }
}
