package dev.forager.json.internal.encode;

import dev.forager.core.internal.bytes.ByteBuilder;
import dev.forager.core.internal.bytes.ByteWords;
import dev.forager.json.internal.value.PowersOfTen;

/** Appends the digits of numbers that are not negative, up to eight at a time. */
final class DigitWriter {
  private static final int GROUP_DIGITS = 8;
  private static final long GROUP = 100_000_000;
  private static final long ZEROS = ByteWords.ONES * '0';
  private static final long LAST_DIGIT = 1L << 56;

  private DigitWriter() {}

  static void append(long value, ByteBuilder out) {
    if (value >= GROUP) {
      append(value / GROUP, out);
      appendPadded(value % GROUP, GROUP_DIGITS, out);
      return;
    }
    long digits = spread(value);
    appendLast(digits, GROUP_DIGITS - ByteWords.firstMarked(digits | LAST_DIGIT), out);
  }

  /** With a point before the last {@code scale} digits, if there are any. */
  static void appendScaled(long value, int scale, ByteBuilder out) {
    if (scale == 0) {
      append(value, out);
      return;
    }
    long whole = value / PowersOfTen.of(scale);
    append(whole, out);
    out.append('.');
    appendPadded(value - whole * PowersOfTen.of(scale), scale, out);
  }

  /**
   * The digits of three numbers below 100, with a separator between them, as in {@code 10:30:00}.
   */
  static void appendThreePairs(int first, int second, int third, char separator, ByteBuilder out) {
    long pairs = first | (long) second << 24 | (long) third << 48;
    long tens = (pairs * 103) >>> 10 & 0x000F00000F00000FL;
    long separators = (separator ^ '0') * 0x0000010000010000L;
    out.appendWord((tens | (pairs - tens * 10) << 8 | ZEROS) ^ separators, Long.BYTES);
  }

  static void appendPadded(long value, int count, ByteBuilder out) {
    if (count > GROUP_DIGITS) {
      appendPadded(value / GROUP, count - GROUP_DIGITS, out);
    }
    appendLast(spread(value % GROUP), Math.min(count, GROUP_DIGITS), out);
  }

  /** A point and {@code count} digits, less the zeros that end them; one digit always stays. */
  static void appendFraction(long value, int count, ByteBuilder out) {
    out.append('.');
    appendPadded(value, count, out);
    int zeros = Long.numberOfLeadingZeros(spread(value % GROUP)) / Byte.SIZE;
    out.setLength(out.length() - Math.min(zeros, count - 1));
  }

  private static void appendLast(long digits, int count, ByteBuilder out) {
    out.appendWord((digits | ZEROS) >>> ((GROUP_DIGITS - count) * Byte.SIZE), count);
  }

  /**
   * The eight digits of a group, one a byte. Each step halves all parts with one multiplication.
   */
  private static long spread(long group) {
    long fours = group / 10_000 | (group % 10_000) << 32;
    long hundreds = (fours * 10_486) >>> 20 & 0x0000007F0000007FL;
    long twos = hundreds | (fours - hundreds * 100) << 16;
    long tens = (twos * 103) >>> 10 & 0x000F000F000F000FL;
    return tens | (twos - tens * 10) << 8;
  }
}
