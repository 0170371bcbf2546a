package dev.forager.json.internal.decode;

import dev.forager.core.internal.bytes.ByteWords;
import dev.forager.json.internal.value.PowersOfTen;

/**
 * Reads the commonest bare numbers in one pass: those of at most 18 digits and no exponent. All
 * others, and all faults, are left to the general path.
 */
final class PlainNumber {
  static final int NONE = -1;
  static final int MAX_DIGITS = 18;

  boolean negative;

  /** All the digits as one number, as if there were no point. */
  long digits;

  int fractionDigits;

  /** Returns where the number ends, or {@link #NONE}. */
  int read(byte[] bytes, int from) {
    negative = bytes[from] == '-';
    int whole = negative ? from + 1 : from;
    int point = readDigits(bytes, whole, 0);
    if (point == whole || (bytes[whole] == '0' && point > whole + 1)) {
      return NONE;
    }
    int end = point;
    fractionDigits = 0;
    if (bytes[point] == '.') {
      end = readDigits(bytes, point + 1, digits);
      fractionDigits = end - point - 1;
      if (fractionDigits == 0) {
        return NONE;
      }
    }
    return point - whole + fractionDigits > MAX_DIGITS || (bytes[end] | 0x20) == 'e' ? NONE : end;
  }

  private int readDigits(byte[] bytes, int from, long earlier) {
    long value = earlier;
    int at = from;
    long word = ByteWords.at(bytes, at);
    while (ByteWords.markNonDigits(word) == 0) {
      value = append(value, word, Long.BYTES);
      at += Long.BYTES;
      word = ByteWords.at(bytes, at);
    }
    int count = ByteWords.firstMarked(ByteWords.markNonDigits(word));
    digits = count == 0 ? value : append(value, word, count);
    return at + count;
  }

  private static long append(long value, long word, int count) {
    return value * PowersOfTen.of(count) + ByteWords.digitsValue(word, count);
  }
}
