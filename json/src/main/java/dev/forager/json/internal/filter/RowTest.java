package dev.forager.json.internal.filter;

import dev.forager.core.internal.column.Batch;
import dev.forager.core.internal.column.Column;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Predicate;

/** A test of the only row of a batch, and the positions of the columns that it looks at. */
final class RowTest {
  final Set<Integer> columns;
  final Predicate<Batch> passes;

  private RowTest(Set<Integer> columns, Predicate<Batch> passes) {
    this.columns = columns;
    this.passes = passes;
  }

  static RowTest ofColumn(int position, Predicate<Column> passes) {
    return new RowTest(
        Collections.singleton(position), batch -> passes.test(batch.column(position)));
  }

  RowTest combine(RowTest other, BinaryOperator<Predicate<Batch>> operator) {
    Set<Integer> both = new HashSet<>(columns);
    both.addAll(other.columns);
    return new RowTest(both, operator.apply(passes, other.passes));
  }
}
