package dev.forager.json.internal.syntax;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.forager.core.internal.bytes.ByteBuilder;
import dev.forager.core.internal.bytes.ByteWords;
import java.util.Arrays;

/** The bare words of JSON, and the two that Python and others write for non-finite numbers. */
public enum JsonLiteral {
  NULL("null"),
  TRUE("true"),
  FALSE("false"),
  NAN("NaN"),
  INFINITY("Infinity");

  private static final JsonLiteral[] BY_INITIAL = new JsonLiteral[256];

  static {
    Arrays.fill(BY_INITIAL, NULL);
    for (JsonLiteral literal : values()) {
      BY_INITIAL[(int) literal.spelling & 0xFF] = literal;
    }
  }

  final int length;
  private final long mask;
  private final long spelling;

  JsonLiteral(String text) {
    length = text.length();
    mask = ByteWords.firstBytes(length);
    spelling = ByteWords.at(Arrays.copyOf(text.getBytes(US_ASCII), Long.BYTES), 0);
  }

  /**
   * The only literal that a word may {@linkplain #starts start} with. A table finds it, since a
   * branch between true and false would often be guessed wrong.
   */
  static JsonLiteral candidateFor(long word) {
    return BY_INITIAL[(int) word & 0xFF];
  }

  public void appendTo(ByteBuilder out) {
    out.appendWord(spelling, length);
  }

  public boolean starts(long word) {
    return (word & mask) == spelling;
  }

  public boolean is(byte[] bytes, int from, int to) {
    return to - from == length && starts(ByteWords.at(bytes, from));
  }

  public boolean isIgnoringCase(byte[] bytes, int from, int to) {
    long lowerCase = ByteWords.ONES * 0x20 & mask;
    return to - from == length
        && ((ByteWords.at(bytes, from) & mask) | lowerCase) == (spelling | lowerCase);
  }
}
