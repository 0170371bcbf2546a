package dev.forager.json.internal.kernel;

import dev.forager.core.internal.bytes.ByteWords;
import java.util.Arrays;

/** Bytes to search for. */
public final class Needle {
  /** Comparing more at each place could take a time that grows with both lengths. */
  private static final int LONGEST = 32;

  final int length;
  final byte first;
  final byte last;
  private final byte[] padded;

  /** Takes a text that is not empty. Of a long one, only the start is searched for. */
  public Needle(byte[] text) {
    length = Math.min(text.length, LONGEST);
    padded = Arrays.copyOf(text, length + Long.BYTES);
    first = text[0];
    last = text[length - 1];
  }

  boolean isAt(byte[] bytes, int at) {
    return ByteWords.areEqual(bytes, at, padded, 0, length);
  }
}
