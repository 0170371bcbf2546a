package dev.forager.json.internal.filter;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.forager.core.internal.column.BytesColumn;
import dev.forager.core.internal.column.Column;
import dev.forager.core.internal.column.DoubleColumn;
import dev.forager.core.internal.scan.Comparison;
import dev.forager.core.internal.scan.Filter;
import dev.forager.core.internal.type.ColumnType;
import dev.forager.core.internal.type.ColumnType.Kind;
import dev.forager.json.internal.kernel.Kernel;
import dev.forager.json.internal.kernel.Needle;
import dev.forager.json.internal.table.JsonTable;
import java.io.Serializable;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Turns a filter into tests of decoded values. */
final class RowTests implements Filter.Translator<RowTest> {
  private final JsonTable table;

  RowTests(JsonTable table) {
    this.table = table;
  }

  @Override
  public Optional<RowTest> test(String column, Comparison comparison, List<Serializable> literals) {
    return EarlyFilter.positionOf(column, table)
        .filter(position -> !table.row().part(position).isNested())
        .flatMap(
            position ->
                ofValue(table.row().part(position), comparison, literals)
                    .map(test -> RowTest.ofColumn(position, test)));
  }

  private static Optional<Predicate<Column>> ofValue(
      ColumnType type, Comparison comparison, List<Serializable> literals) {
    if (comparison == Comparison.IS_NULL || comparison == Comparison.IS_NOT_NULL) {
      return Optional.of(column -> column.isNull[0] == (comparison == Comparison.IS_NULL));
    }
    return LiteralSearch.among(literals, type)
        .map(
            search ->
                column ->
                    !column.isNull[0]
                        && (isNaN(column) || passes(comparison, search.applyAsInt(column))));
  }

  /** Engines differ in where they sort it, and Hive's two modes do too. */
  private static boolean isNaN(Column column) {
    return column instanceof DoubleColumn && Double.isNaN(((DoubleColumn) column).values[0]);
  }

  /** Takes the result of a binary search among the literals. */
  private static boolean passes(Comparison comparison, int found) {
    switch (comparison) {
      case IN:
        return found >= 0;
      case NOT_IN:
        return found < 0;
      case LESS:
        return found == -1;
      case LESS_OR_EQUAL:
        return found >= -1;
      case GREATER:
        return found < -1;
      default:
        return found != -1;
    }
  }

  @Override
  public Optional<RowTest> containing(String column, String text) {
    return EarlyFilter.positionOf(column, table)
        .filter(
            position -> table.row().part(position).is(Kind.STRING, Kind.VARCHAR) && !text.isEmpty())
        .map(position -> RowTest.ofColumn(position, holding(new Needle(text.getBytes(UTF_8)))));
  }

  private static Predicate<Column> holding(Needle needle) {
    return column -> {
      BytesColumn texts = (BytesColumn) column;
      int end = texts.starts[0] + texts.lengths[0];
      return !texts.isNull[0]
          && Kernel.FASTEST.find(needle, texts.arrays[0], texts.starts[0], end) < end;
    };
  }

  @Override
  public RowTest and(RowTest left, RowTest right) {
    return left.combine(right, Predicate::and);
  }

  @Override
  public RowTest or(RowTest left, RowTest right) {
    return left.combine(right, Predicate::or);
  }
}
