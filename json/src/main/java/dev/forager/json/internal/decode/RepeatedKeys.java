package dev.forager.json.internal.decode;

import dev.forager.core.internal.bytes.ByteWords;
import dev.forager.core.internal.column.ScalarColumn;
import java.util.Arrays;
import java.util.BitSet;

/** Finds the entries of a map that a later entry with an equal key replaces. */
final class RepeatedKeys {
  private static final int EMPTY = -1;

  private final ScalarColumn keys;
  private final BitSet replaced = new BitSet();
  private int[] table = new int[0];

  RepeatedKeys(ScalarColumn keys) {
    this.keys = keys;
  }

  /** Looks at the given rows, and returns whether any key repeats. */
  boolean findIn(int from, int to) {
    if (to - from < 2) {
      return false;
    }
    int size = Integer.highestOneBit(to - from) * 4;
    if (table.length < size) {
      table = new int[size];
    }
    Arrays.fill(table, 0, size, EMPTY);
    replaced.clear();
    for (int row = from; row < to; row++) {
      int slot = (int) ByteWords.mix(keys.hash(row)) & (size - 1);
      while (table[slot] != EMPTY && !keys.isSame(table[slot], row)) {
        slot = (slot + 1) & (size - 1);
      }
      if (table[slot] != EMPTY) {
        replaced.set(table[slot] - from);
      }
      table[slot] = row;
    }
    return !replaced.isEmpty();
  }

  boolean isReplaced(int index) {
    return replaced.get(index);
  }
}
