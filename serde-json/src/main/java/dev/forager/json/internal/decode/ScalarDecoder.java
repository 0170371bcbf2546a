package dev.forager.json.internal.decode;

import dev.forager.json.internal.bytes.ByteBuilder;
import dev.forager.json.internal.bytes.Words;
import dev.forager.json.internal.syntax.Escapes;
import dev.forager.json.internal.syntax.JsonScanner;
import dev.forager.json.internal.value.Problem;

/** Decodes a number, boolean or time, which may be bare or quoted. */
abstract class ScalarDecoder extends ColumnDecoder {
  private final ByteBuilder unescaped = new ByteBuilder();

  ScalarDecoder(Decoding decoding, Destination destination) {
    super(decoding, destination);
  }

  /** Stores the value that the text spells and returns null, or says why it cannot. */
  abstract Problem convert(byte[] text, int from, int to, int row);

  @Override
  int decode(int at, int row) {
    byte[] bytes = scanner.bytes();
    int end = scanner.skipValue(at);
    if (end < 0 || meansNull(bytes, at)) {
      return end;
    }
    if (bytes[at] == '"') {
      return report(convertQuoted(bytes, at + 1, end - 1, row), at, end);
    }
    boolean container = bytes[at] == '{' || bytes[at] == '[';
    return report(container ? Problem.WRONG_KIND : convert(bytes, at, end, row), at, end);
  }

  private Problem convertQuoted(byte[] bytes, int from, int to, int row) {
    if (!Escapes.occurIn(bytes, from, to)) {
      return convertTrimmed(bytes, from, to, row);
    }
    unescaped.setLength(0);
    Escapes.unescape(bytes, from, to, unescaped);
    // A run of digits has to end before the array does.
    unescaped.append('\0');
    return convertTrimmed(unescaped.bytes(), 0, unescaped.length() - 1, row);
  }

  private Problem convertTrimmed(byte[] bytes, int from, int to, int row) {
    int start = from;
    int end = to;
    while (start < end && isBlank(bytes[start])) {
      start++;
    }
    while (start < end && isBlank(bytes[end - 1])) {
      end--;
    }
    return convert(bytes, start, end, row);
  }

  private static boolean isBlank(byte value) {
    return value == ' ' || value == '\t' || value == '\n' || value == '\r';
  }

  static Problem notANumber(byte[] text, int from, int to) {
    boolean tooLong =
        to - from > JsonScanner.MAX_NUMBER_LENGTH && Words.skipDigits(text, from + 1) > from + 1;
    return tooLong ? Problem.TOO_LONG : Problem.WRONG_KIND;
  }
}
