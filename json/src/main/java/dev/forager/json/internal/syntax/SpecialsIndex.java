package dev.forager.json.internal.syntax;

import dev.forager.core.internal.bytes.ByteWords;
import dev.forager.json.internal.kernel.Kernel;

/**
 * A bit for each quote, backslash and control character of a text. Where a kernel makes it quickly,
 * a string of any usual length is then passed in one step.
 */
public final class SpecialsIndex {
  static final boolean PAYS = Kernel.FASTEST.marksQuickly();

  /** A word that is read from the byte of any bit has at least this many from that bit on. */
  private static final int BITS_A_STEP = Long.SIZE - Byte.SIZE;

  private byte[] text;
  private byte[] bits = new byte[0];

  /** Takes a padded text and its end, anew whenever its bytes have changed. */
  public void cover(byte[] bytes, int end) {
    if (PAYS) {
      int size = bytes.length / Byte.SIZE + 2 * Long.BYTES;
      bits = bits.length < size ? new byte[size] : bits;
      Kernel.FASTEST.markSpecials(bytes, end + Long.BYTES, bits);
      text = bytes;
    }
  }

  /** For a text that is about to be changed in place. */
  public void forget() {
    text = null;
  }

  public long retainedBytes() {
    return bits.length;
  }

  boolean covers(byte[] bytes) {
    return text == bytes;
  }

  /** The first special byte from an index on, which at the latest is the first of the padding. */
  int next(int from) {
    int at = from;
    long marks;
    while ((marks = ByteWords.at(bits, at >>> 3) >>> (at & 7)) == 0) {
      at += BITS_A_STEP;
    }
    return at + Long.numberOfTrailingZeros(marks);
  }
}
