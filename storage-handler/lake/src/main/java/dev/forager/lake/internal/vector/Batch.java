package dev.forager.lake.internal.vector;

import dev.forager.common.internal.hive.DeclaredColumns;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;

/** The rows that a reader has read last, in the columns that a query needs. */
public final class Batch {
  public static final int CAPACITY = VectorizedRowBatch.DEFAULT_SIZE;

  private final SortedMap<Integer, Target> targets = new TreeMap<>();
  private final Object[] row;
  private final int[] selected = new int[CAPACITY];
  private int filled;
  private int size;

  public Batch(DeclaredColumns columns, Collection<Integer> needed) {
    row = new Object[columns.names().size()];
    for (int column : needed) {
      targets.put(column, Target.of(columns.names().get(column), columns.types().get(column)));
    }
  }

  /** By the index of the declared column. */
  public SortedMap<Integer, Target> targets() {
    return targets;
  }

  /** Makes the batch empty, and all its rows NULL. */
  public void clear() {
    targets.values().forEach(Batch::clear);
    setSize(0);
  }

  private static void clear(Target target) {
    target.vector.reset();
    target.clear();
  }

  public void setSize(int rows) {
    filled = rows;
    size = rows;
    for (int i = 0; i < rows; i++) {
      selected[i] = i;
    }
  }

  public int size() {
    return size;
  }

  /** Leaves out the filled rows that fail the test, which meets them in order. */
  public void retain(IntPredicate test) {
    int kept = 0;
    for (int i = 0; i < size; i++) {
      if (test.test(selected[i])) {
        selected[kept++] = selected[i];
      }
    }
    size = kept;
  }

  public List<?> row(int index) {
    targets.forEach((column, target) -> row[column] = target.get(selected[index]));
    return Arrays.asList(row);
  }

  /** Lends Hive the vectors, until the next {@link #clear}. */
  public void lendTo(VectorizedRowBatch batch) {
    targets.forEach(
        (column, target) -> {
          noteIfNoNulls(target.vector);
          batch.cols[column] = target.vector;
        });
    batch.selectedInUse = size < filled;
    if (batch.selectedInUse) {
      System.arraycopy(selected, 0, batch.selected, 0, size);
    }
  }

  private void noteIfNoNulls(ColumnVector vector) {
    boolean anyNull = false;
    for (int i = 0; i < filled; i++) {
      anyNull |= vector.isNull[i];
    }
    Arrays.fill(vector.isNull, filled, vector.isNull.length, false);
    vector.noNulls = !anyNull;
  }
}
