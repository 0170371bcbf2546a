package dev.forager.json.internal.syntax;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.forager.json.internal.bytes.ByteBuilder;
import dev.forager.json.internal.bytes.Words;
import java.util.Arrays;

/** The bare words of JSON, and the two that Python and others write for non-finite numbers. */
public enum Literal {
  NULL("null"),
  TRUE("true"),
  FALSE("false"),
  NAN("NaN"),
  INFINITY("Infinity");

  private final int length;
  private final long mask;
  private final long spelling;

  Literal(String text) {
    length = text.length();
    mask = Words.firstBytes(length);
    spelling = Words.at(Arrays.copyOf(text.getBytes(US_ASCII), Long.BYTES), 0);
  }

  public void appendTo(ByteBuilder out) {
    out.appendWord(spelling, length);
  }

  public boolean starts(long word) {
    return (word & mask) == spelling;
  }

  public boolean is(byte[] bytes, int from, int to) {
    return to - from == length && starts(Words.at(bytes, from));
  }

  public boolean isIgnoringCase(byte[] bytes, int from, int to) {
    long lowerCase = Words.ONES * 0x20 & mask;
    return to - from == length
        && ((Words.at(bytes, from) & mask) | lowerCase) == (spelling | lowerCase);
  }
}
