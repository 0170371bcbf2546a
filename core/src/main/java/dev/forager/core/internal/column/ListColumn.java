package dev.forager.core.internal.column;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Arrays and maps: each row is a run of entries in the columns of elements, or keys and values. */
public final class ListColumn extends Column {
  public long[] offsets = new long[0];
  public long[] lengths = new long[0];
  public int entries;

  /** The rows in {@link #parts} of a list's entries. */
  public IntStream entriesAt(int row) {
    return IntStream.range((int) offsets[row], (int) (offsets[row] + lengths[row]));
  }

  /** What each entry takes in {@link #parts}. */
  public int entryBytes() {
    return Arrays.stream(parts).mapToInt(Column::rowBytes).sum();
  }

  /** Starts an empty list. */
  public void begin(int row) {
    offsets[row] = entries;
    lengths[row] = 0;
    isNull[row] = false;
  }

  /** Adds a NULL entry to the list that was begun last, and returns its row in {@link #parts}. */
  public int addEntry(int row) {
    if (entries == parts[0].isNull.length) {
      for (Column part : parts) {
        part.resize(entries * 2);
      }
    }
    lengths[row]++;
    return entries++;
  }

  @Override
  int valueBytes() {
    return 2 * Long.BYTES;
  }

  @Override
  void resize(int capacity) {
    super.resize(capacity);
    offsets = Arrays.copyOf(offsets, capacity);
    lengths = Arrays.copyOf(lengths, capacity);
  }

  @Override
  public void reset() {
    super.reset();
    entries = 0;
  }

  @Override
  public void clear(int row) {
    if (!isNull[row]) {
      super.clear(row);
      while (entries > offsets[row]) {
        entries--;
        for (Column part : parts) {
          part.clear(entries);
        }
      }
    }
  }
}
