package dev.forager.json.internal.bytes;

import static java.nio.charset.StandardCharsets.UTF_8;

/** UTF-8 on byte arrays. */
public final class Utf8 {
  public static final int REPLACEMENT = 0xFFFD;

  private Utf8() {}

  /** False for stray or missing continuation bytes, overlong forms and surrogates. */
  public static boolean isValid(byte[] bytes, int from, int to) {
    int at = from;
    while (at < to) {
      int length = bytes[at] >= 0 ? 1 : sequenceLength(bytes, at, to);
      if (length == 0) {
        return false;
      }
      at += length;
    }
    return true;
  }

  /** The length of the sequence that starts with a non-ASCII byte, or 0 if it is not valid. */
  public static int sequenceLength(byte[] bytes, int at, int to) {
    int lead = bytes[at] & 0xFF;
    int length = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    if (lead < 0xC2 || lead > 0xF4 || at + length > to) {
      return 0;
    }
    int second = bytes[at + 1] & 0xFF;
    int lowest = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
    int highest = lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
    boolean valid =
        second >= lowest
            && second <= highest
            && (length < 3 || isContinuation(bytes[at + 2]))
            && (length < 4 || isContinuation(bytes[at + 3]));
    return valid ? length : 0;
  }

  public static boolean isContinuation(byte value) {
    return (value & 0xC0) == 0x80;
  }

  /** Where the first {@code count} code points end, or {@code to} if there are no more. */
  public static int endOfCodePoints(byte[] bytes, int from, int to, int count) {
    if (to - from <= count) {
      return to;
    }
    int seen = 0;
    for (int at = from; at < to; at++) {
      if (!isContinuation(bytes[at]) && seen++ == count) {
        return at;
      }
    }
    return to;
  }

  /** Writes a code point at {@code at} and returns where it ends. */
  public static int put(int codePoint, byte[] bytes, int at) {
    if (codePoint < 0x80) {
      bytes[at] = (byte) codePoint;
      return at + 1;
    }
    int length = codePoint < 0x800 ? 2 : codePoint < 0x10000 ? 3 : 4;
    int rest = codePoint;
    for (int i = length - 1; i > 0; i--, rest >>= 6) {
      bytes[at + i] = (byte) (0x80 | (rest & 0x3F));
    }
    bytes[at] = (byte) ((0xFF00 >> length) | rest);
    return at + length;
  }

  public static String decode(byte[] bytes, int from, int to) {
    return new String(bytes, from, to - from, UTF_8);
  }
}
