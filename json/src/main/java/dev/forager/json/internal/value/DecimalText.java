package dev.forager.json.internal.value;

import dev.forager.core.internal.bytes.ByteWords;
import dev.forager.json.internal.syntax.JsonScanner;

/**
 * A decimal number in text, taken apart but not converted, so that no exponent however large costs
 * time or memory. A plus sign, leading zeros and a bare point are allowed, as in quoted numbers.
 */
public final class DecimalText {
  private static final int EXPONENT_CAP = 1_000_000;

  private byte[] bytes;
  private boolean negative;
  private int wholeStart;
  private int wholeDigits;
  private int fractionDigits;
  private int exponent;

  /** Takes the given text, or returns false if it is not exactly one number. */
  public boolean parse(byte[] text, int from, int to) {
    if (from == to || to - from > JsonScanner.MAX_NUMBER_LENGTH) {
      return false;
    }
    if (bytes != text) {
      bytes = text;
    }
    negative = text[from] == '-';
    wholeStart = negative || text[from] == '+' ? from + 1 : from;
    int at = Math.min(to, ByteWords.skipDigits(text, wholeStart));
    wholeDigits = at - wholeStart;
    fractionDigits = 0;
    if (at < to && text[at] == '.') {
      fractionDigits = Math.min(to, ByteWords.skipDigits(text, at + 1)) - at - 1;
      at += fractionDigits + 1;
    }
    exponent = 0;
    return wholeDigits + fractionDigits > 0 && (at == to || parseExponent(at, to));
  }

  private boolean parseExponent(int from, int to) {
    int first = bytes[from + 1] == '-' || bytes[from + 1] == '+' ? from + 2 : from + 1;
    if ((bytes[from] | 0x20) != 'e' || first >= to || ByteWords.skipDigits(bytes, first) < to) {
      return false;
    }
    for (int at = first; at < to; at++) {
      exponent = Math.min(EXPONENT_CAP, exponent * 10 + bytes[at] - '0');
    }
    if (bytes[from + 1] == '-') {
      exponent = -exponent;
    }
    return true;
  }

  public boolean isNegative() {
    return negative;
  }

  /** The number of digits before the point, without leading zeros; 0 for any value below 1. */
  public int magnitude() {
    for (int index = 0; index < wholeDigits + fractionDigits; index++) {
      if (digitAt(index) != 0) {
        return Math.max(0, wholeDigits + exponent - index);
      }
    }
    return 0;
  }

  /** Whether any digit after the point is not zero. */
  public boolean hasFraction() {
    for (int index = Math.max(0, wholeDigits + exponent);
        index < wholeDigits + fractionDigits;
        index++) {
      if (digitAt(index) != 0) {
        return true;
      }
    }
    return false;
  }

  /** The digit whose weight is ten to the given power. */
  public int digit(int power) {
    int index = wholeDigits + exponent - 1 - power;
    return index < 0 || index >= wholeDigits + fractionDigits ? 0 : digitAt(index);
  }

  /** The unsigned number that the digits from one power down to another form, for 19 at most. */
  public long digits(int highestPower, int lowestPower) {
    long value = 0;
    for (int power = highestPower; power >= lowestPower; power--) {
      value = value * 10 + digit(power);
    }
    return value;
  }

  private int digitAt(int index) {
    return bytes[wholeStart + index + (index < wholeDigits ? 0 : 1)] - '0';
  }
}
