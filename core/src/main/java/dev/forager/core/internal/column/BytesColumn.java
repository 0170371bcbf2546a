package dev.forager.core.internal.column;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.forager.core.internal.bytes.ByteBuilder;
import dev.forager.core.internal.bytes.ByteWords;
import java.util.Arrays;

/**
 * Text and binary values, as references into a read buffer or the batch's heap. A long decimal is a
 * sign, {@code +} or {@code -}, and then its unscaled digits.
 */
public final class BytesColumn extends ScalarColumn {
  public byte[][] arrays = new byte[0][];
  public int[] starts = new int[0];
  public int[] lengths = new int[0];

  public void set(int row, byte[] array, int from, int to) {
    // The array seldom changes, and storing a reference costs a collector barrier.
    if (arrays[row] != array) {
      arrays[row] = array;
    }
    starts[row] = from;
    lengths[row] = to - from;
    isNull[row] = false;
  }

  public byte[] copy(int row) {
    return Arrays.copyOfRange(arrays[row], starts[row], starts[row] + lengths[row]);
  }

  public String text(int row) {
    return new String(arrays[row], starts[row], lengths[row], UTF_8);
  }

  @Override
  int valueBytes() {
    return 3 * Integer.BYTES;
  }

  @Override
  void resize(int capacity) {
    super.resize(capacity);
    arrays = Arrays.copyOf(arrays, capacity);
    starts = Arrays.copyOf(starts, capacity);
    lengths = Arrays.copyOf(lengths, capacity);
  }

  @Override
  public void copyTo(int row, ScalarColumn target, int targetRow, ByteBuilder heap) {
    int start = heap.length();
    heap.append(arrays[row], starts[row], starts[row] + lengths[row]);
    ((BytesColumn) target).set(targetRow, heap.bytes(), start, heap.length());
  }

  @Override
  public long hash(int row) {
    return ByteWords.hash(arrays[row], starts[row], starts[row] + lengths[row]);
  }

  @Override
  public boolean isSame(int row, int otherRow) {
    return lengths[row] == lengths[otherRow]
        && ByteWords.areEqual(
            arrays[row], starts[row], arrays[otherRow], starts[otherRow], lengths[row]);
  }
}
