package dev.forager.core.internal.bytes;

import java.lang.invoke.MethodHandle;

/**
 * Works on eight bytes at a time, the first of them in a word's lowest bits. The marking methods
 * set the high bit of the bytes that they find; only the first mark in a word is reliable. A method
 * that takes a range may read a word past its end.
 */
public final class ByteWords {
  public static final long ONES = 0x0101010101010101L;
  public static final long HIGH_BITS = 0x8080808080808080L;

  private static final MethodHandle READ = ByteWordAccess.reader();
  private static final MethodHandle WRITE = ByteWordAccess.writer();

  private ByteWords() {}

  public static long at(byte[] bytes, int index) {
    try {
      return (long) READ.invokeExact(bytes, index);
    } catch (RuntimeException | Error e) {
      throw e;
    } catch (Throwable e) {
      throw new AssertionError(e);
    }
  }

  /** The same for an array with no padding: bytes past its end read as zero. */
  public static long atOrBeforeEnd(byte[] bytes, int index) {
    int last = bytes.length - Long.BYTES;
    if (last >= 0) {
      return at(bytes, Math.min(index, last)) >>> (Math.max(0, index - last) * Byte.SIZE);
    }
    long word = 0;
    for (int i = bytes.length - 1; i >= index; i--) {
      word = word << Byte.SIZE | (bytes[i] & 0xFF);
    }
    return word;
  }

  public static void put(byte[] bytes, int index, long word) {
    try {
      WRITE.invokeExact(bytes, index, word);
    } catch (RuntimeException | Error e) {
      throw e;
    } catch (Throwable e) {
      throw new AssertionError(e);
    }
  }

  /** A mask of a word's first {@code count} bytes, for any count. */
  public static long firstBytes(int count) {
    return count >= Long.BYTES ? -1L : count <= 0 ? 0 : (1L << (count * Byte.SIZE)) - 1;
  }

  /** The index of the first marked byte, or 8. */
  public static int firstMarked(long marks) {
    return Long.numberOfTrailingZeros(marks) >>> 3;
  }

  /** The same for two words in a row, without a branch, which would often be guessed wrong. */
  public static int firstMarked(long marks, long laterMarks) {
    int first = firstMarked(marks);
    int allOnesIfNone = -(first >>> 3);
    return first + (firstMarked(laterMarks) & allOnesIfNone);
  }

  /** Marks quotes, backslashes and control characters: what a JSON string cannot hold as it is. */
  public static long markSpecials(long word) {
    // Flipping bit 1 moves the quote to just above the control characters.
    long quotesAndControls = (word ^ (ONES * 0x02)) - ONES * 0x21;
    long backslashes = (word ^ (ONES * '\\')) - ONES;
    return (quotesAndControls | backslashes) & ~word & HIGH_BITS;
  }

  public static long markAllButPlainAscii(long word) {
    return markSpecials(word) | (word & HIGH_BITS);
  }

  public static long markNonDigits(long word) {
    return ((word + ONES * (0x7F - '9')) | (word - ONES * '0')) & HIGH_BITS;
  }

  public static long mark(long word, char ascii) {
    return ((word ^ (ONES * ascii)) - ONES) & ~word & HIGH_BITS;
  }

  /** Marks the bytes in a range of ASCII. Here every mark is reliable. */
  public static long markEach(long word, char lowest, char highest) {
    long low = word & ~HIGH_BITS;
    return (low + ONES * (0x80 - lowest)) & ~(low + ONES * (0x7F - highest)) & ~word & HIGH_BITS;
  }

  /** The number that the first {@code count} bytes of {@code word} spell, for 1 to 8 digits. */
  public static long digitsValue(long word, int count) {
    long digits = (word << (Long.SIZE - count * Byte.SIZE)) & (ONES * 0x0F);
    long pairs = (digits * (1 + (10 << 8))) >>> 8 & 0x00FF00FF00FF00FFL;
    long quads = (pairs * (1 + (100 << 16))) >>> 16 & 0x0000FFFF0000FFFFL;
    return (quads * (1 + (10_000L << 32))) >>> 32;
  }

  /** The index of the first byte from {@code from} on that is no digit. */
  public static int skipDigits(byte[] bytes, int from) {
    int at = from;
    long others;
    while ((others = markNonDigits(at(bytes, at))) == 0) {
      at += Long.BYTES;
    }
    return at + firstMarked(others);
  }

  /**
   * The index of the first byte from {@code from} on that is special or is not ASCII. It may read
   * two words from there.
   */
  public static int skipPlainAscii(byte[] bytes, int from) {
    for (int at = from; ; at += 2 * Long.BYTES) {
      long stops = markAllButPlainAscii(at(bytes, at));
      long laterStops = markAllButPlainAscii(at(bytes, at + Long.BYTES));
      if ((stops | laterStops) != 0) {
        return at + firstMarked(stops, laterStops);
      }
    }
  }

  public static long hash(byte[] bytes, int from, int to) {
    long hash = (long) to - from;
    for (int at = from; at < to; at += Long.BYTES) {
      hash = mix(hash ^ (at(bytes, at) & firstBytes(to - at)));
    }
    return hash;
  }

  /** Spreads the bits of {@code value}, so that any of the result's can index a table. */
  public static long mix(long value) {
    long product = (value ^ value >>> 32) * 0x9E3779B97F4A7C15L;
    return product ^ product >>> 32;
  }

  /** Whether an ASCII text stands at an index. It reads no further than the first difference. */
  public static boolean startsWith(byte[] bytes, int at, String ascii) {
    int matched = 0;
    while (matched < ascii.length() && bytes[at + matched] == ascii.charAt(matched)) {
      matched++;
    }
    return matched == ascii.length();
  }

  public static boolean areEqual(
      byte[] left, int leftFrom, byte[] right, int rightFrom, int length) {
    for (int i = 0; i < length; i += Long.BYTES) {
      if (((at(left, leftFrom + i) ^ at(right, rightFrom + i)) & firstBytes(length - i)) != 0) {
        return false;
      }
    }
    return true;
  }
}
