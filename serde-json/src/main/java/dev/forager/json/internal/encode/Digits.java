package dev.forager.json.internal.encode;

import dev.forager.json.internal.bytes.ByteBuilder;

/** Appends the digits of numbers that are not negative. */
final class Digits {
  private static final int MAX_DIGITS = 19;

  private Digits() {}

  static void append(long value, ByteBuilder out) {
    int count = 1;
    for (long bound = 10; count < MAX_DIGITS && value >= bound; bound *= 10) {
      count++;
    }
    appendPadded(value, count, out);
  }

  static void appendPadded(long value, int count, ByteBuilder out) {
    byte[] bytes = out.reserve(count);
    int start = out.length();
    long rest = value;
    for (int at = start + count - 1; at >= start; at--, rest /= 10) {
      bytes[at] = (byte) ('0' + rest % 10);
    }
    out.setLength(start + count);
  }

  /** A point and {@code count} digits, less the zeros that end them; one digit always stays. */
  static void appendFraction(long value, int count, ByteBuilder out) {
    out.append('.');
    int shortest = out.length() + 1;
    appendPadded(value, count, out);
    int end = out.length();
    while (end > shortest && out.bytes()[end - 1] == '0') {
      end--;
    }
    out.setLength(end);
  }
}
