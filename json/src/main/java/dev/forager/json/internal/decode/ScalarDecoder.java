package dev.forager.json.internal.decode;

import dev.forager.core.internal.bytes.ByteBuilder;
import dev.forager.core.internal.bytes.ByteWords;
import dev.forager.json.internal.syntax.Escapes;
import dev.forager.json.internal.syntax.JsonScanner;
import dev.forager.json.internal.value.ValueProblem;

/** Decodes a number, boolean or time, which may be bare or quoted. */
abstract class ScalarDecoder extends ColumnDecoder {
  private final ByteBuilder unescaped = new ByteBuilder();

  ScalarDecoder(DecodingState decoding, DecodedColumn destination) {
    super(decoding, destination);
  }

  /** Stores the value that the text spells and returns null, or says what was wrong with it. */
  abstract ValueProblem convert(byte[] text, int from, int to, int row);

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
    return report(container ? ValueProblem.WRONG_KIND : convert(bytes, at, end, row), at, end);
  }

  private ValueProblem convertQuoted(byte[] bytes, int from, int to, int row) {
    if (!Escapes.occurIn(bytes, from, to)) {
      return convertTrimmed(bytes, from, to, row);
    }
    unescaped.setLength(0);
    Escapes.unescape(bytes, from, to, unescaped);
    // A run of digits has to end before the array does.
    unescaped.append('\0');
    return convertTrimmed(unescaped.bytes(), 0, unescaped.length() - 1, row);
  }

  private ValueProblem convertTrimmed(byte[] bytes, int from, int to, int row) {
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

  static boolean isBlank(byte value) {
    return value == ' ' || value == '\t' || value == '\n' || value == '\r';
  }

  static ValueProblem notANumber(byte[] text, int from, int to) {
    boolean tooLong =
        to - from > JsonScanner.MAX_NUMBER_LENGTH
            && ByteWords.skipDigits(text, from + 1) > from + 1;
    return tooLong ? ValueProblem.TOO_LONG : ValueProblem.WRONG_KIND;
  }
}
