package dev.forager.core.internal.column;

import dev.forager.core.internal.bytes.ByteBuilder;
import dev.forager.core.internal.scan.Projection;
import dev.forager.core.internal.type.ColumnType;
import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** The rows that a reader has read last, in the columns that a query needs. */
public final class Batch {
  /** As many rows as Hive's own batches have. */
  public static final int USUAL_CAPACITY = 1024;

  private final List<String> names;
  private final Column[] columns;
  private final int[] positionsRead;
  private final ByteBuilder heap = new ByteBuilder();
  private final SortedMap<Integer, ColumnWriter> writers = new TreeMap<>();
  private final int[] selected;
  private int filled;
  private int size;

  public Batch(ColumnType row, Projection projection, int capacity) {
    names = row.names();
    columns = new Column[names.size()];
    positionsRead = IntStream.range(0, columns.length).filter(projection::reads).toArray();
    for (int position : positionsRead) {
      columns[position] = Column.of(row.part(position), capacity);
    }
    selected = new int[capacity];
  }

  /** Null at each position that is not read. */
  public List<Column> columns() {
    return Arrays.asList(columns);
  }

  public Column column(int position) {
    return columns[position];
  }

  /** A writer for each column that is read, by its position. */
  public SortedMap<Integer, ColumnWriter> writers() {
    if (writers.isEmpty()) {
      for (int position : positionsRead) {
        writers.put(position, new ColumnWriter(names.get(position), columns[position], heap));
      }
    }
    return writers;
  }

  /** Holds the bytes of values that lie in no buffer of a reader's, until the batch is reset. */
  public ByteBuilder heap() {
    return heap;
  }

  /** The memory of its arrays, used or not. */
  public long retainedBytes() {
    return heap.bytes().length
        + Arrays.stream(positionsRead).mapToLong(at -> columns[at].retainedBytes()).sum();
  }

  /** Makes the batch empty, and all its rows NULL. */
  public void reset() {
    for (int position : positionsRead) {
      columns[position].reset();
    }
    heap.setLength(0);
    setSize(0);
  }

  /** Takes back the last row that was written. */
  public void clear(int row) {
    for (int position : positionsRead) {
      columns[position].clear(row);
    }
  }

  public void setSize(int rows) {
    filled = rows;
    size = rows;
  }

  /** The number of rows that have been filled and {@linkplain #retain retained}. */
  public int size() {
    return size;
  }

  public int filled() {
    return filled;
  }

  /** Where a retained row lies in the columns. */
  public int rowAt(int index) {
    return size == filled ? index : selected[index];
  }

  /** Leaves out the rows that fail the test, which meets them in order. */
  public void retain(IntPredicate test) {
    int kept = 0;
    for (int i = 0; i < size; i++) {
      int row = rowAt(i);
      if (test.test(row)) {
        selected[kept++] = row;
      }
    }
    size = kept;
  }
}
