package dev.forager.core.internal.bytes;

import static java.nio.charset.StandardCharsets.UTF_8;

/** UTF-8 on byte arrays. */
public final class Utf8 {
  public static final int REPLACEMENT = 0xFFFD;

  // The states of the validator, named for what must come next. Each is a bit offset into a row of
  // TRANSITIONS, where the following state lies, so a step is one shift and no branch.
  // State 0 is that of invalid text, and leads only to itself.
  private static final int LEAD = 6;
  private static final int ONE_MORE = 12;
  private static final int TWO_MORE = 18;
  private static final int THREE_MORE = 24;
  private static final int AFTER_E0 = 30;
  private static final int AFTER_ED = 36;
  private static final int AFTER_F0 = 42;
  private static final int AFTER_F4 = 48;
  private static final int STATE_MASK = 63;
  private static final long[] TRANSITIONS = new long[256];

  static {
    allow(LEAD, 0x00, 0x7F, LEAD);
    allow(LEAD, 0xC2, 0xDF, ONE_MORE);
    allow(LEAD, 0xE0, 0xE0, AFTER_E0);
    allow(LEAD, 0xE1, 0xEC, TWO_MORE);
    allow(LEAD, 0xED, 0xED, AFTER_ED);
    allow(LEAD, 0xEE, 0xEF, TWO_MORE);
    allow(LEAD, 0xF0, 0xF0, AFTER_F0);
    allow(LEAD, 0xF1, 0xF3, THREE_MORE);
    allow(LEAD, 0xF4, 0xF4, AFTER_F4);
    allow(ONE_MORE, 0x80, 0xBF, LEAD);
    allow(TWO_MORE, 0x80, 0xBF, ONE_MORE);
    allow(THREE_MORE, 0x80, 0xBF, TWO_MORE);
    allow(AFTER_E0, 0xA0, 0xBF, ONE_MORE);
    allow(AFTER_ED, 0x80, 0x9F, ONE_MORE);
    allow(AFTER_F0, 0x90, 0xBF, TWO_MORE);
    allow(AFTER_F4, 0x80, 0x8F, TWO_MORE);
  }

  private Utf8() {}

  private static void allow(int state, int firstByte, int lastByte, int next) {
    for (int value = firstByte; value <= lastByte; value++) {
      TRANSITIONS[value] |= (long) next << state;
    }
  }

  /** False for stray or missing continuation bytes, overlong forms and surrogates. */
  public static boolean isValid(byte[] bytes, int from, int to) {
    int start = from;
    while (start <= to - Long.BYTES && (ByteWords.at(bytes, start) & ByteWords.HIGH_BITS) == 0) {
      start += Long.BYTES;
    }
    long state = LEAD;
    for (int at = start; at < to; at++) {
      state = TRANSITIONS[bytes[at] & 0xFF] >>> (int) state;
    }
    return (state & STATE_MASK) == LEAD;
  }

  private static boolean isContinuation(byte value) {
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
    if (codePoint < 0x800) {
      bytes[at] = (byte) (0xC0 | codePoint >> 6);
      bytes[at + 1] = continuation(codePoint);
      return at + 2;
    }
    if (codePoint < 0x10000) {
      bytes[at] = (byte) (0xE0 | codePoint >> 12);
      bytes[at + 1] = continuation(codePoint >> 6);
      bytes[at + 2] = continuation(codePoint);
      return at + 3;
    }
    bytes[at] = (byte) (0xF0 | codePoint >> 18);
    bytes[at + 1] = continuation(codePoint >> 12);
    bytes[at + 2] = continuation(codePoint >> 6);
    bytes[at + 3] = continuation(codePoint);
    return at + 4;
  }

  private static byte continuation(int bits) {
    return (byte) (0x80 | (bits & 0x3F));
  }

  public static String decode(byte[] bytes, int from, int to) {
    return new String(bytes, from, to - from, UTF_8);
  }
}
