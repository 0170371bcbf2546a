package dev.forager.json.internal.syntax;

import dev.forager.core.internal.bytes.ByteBuilder;
import dev.forager.core.internal.bytes.ByteWords;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Checks and passes over JSON in a byte array.
 *
 * <p>Each method takes the index where something starts and returns the index after it. At a fault
 * it returns the complement of the fault's index, a negative number, because an exception would
 * cost more than a whole record. No method checks for the end of the text: {@link #PADDING} zero
 * bytes must follow it, and the first of them is a fault wherever it is met.
 */
public final class JsonScanner {
  public static final int PADDING = 32;
  public static final int MAX_DEPTH = 1000;
  public static final int MAX_NUMBER_LENGTH = 1000;

  private static final long SPACES = 1L << ' ' | 1L << '\t';
  private static final long LINE_ENDS = 1L << '\n' | 1L << '\r';

  /** A bit above all whitespace, so that starting anew clears it at no cost. */
  private static final long DETOUR = 1L << 63;

  private byte[] bytes;
  private SpecialsIndex index = new SpecialsIndex();
  private long whitespace = SPACES;
  private int limit;
  private int depth;
  private SyntaxFault fault;

  /** Prepares for one top-level value in {@code text}. */
  public void start(byte[] text, boolean maySpanLines) {
    start(text, text.length - PADDING, maySpanLines);
  }

  /** The same for a text that ends before its array does. */
  public void start(byte[] text, int end, boolean maySpanLines) {
    if (bytes != text) {
      bytes = text;
    }
    limit = end;
    whitespace = maySpanLines ? SPACES | LINE_ENDS : SPACES;
    depth = 0;
  }

  /** From now on asks an index for the ends of strings, while it covers the text. */
  public void use(SpecialsIndex specials) {
    index = specials;
  }

  /** Where the scanner was before a detour. */
  public static final class Mark {
    private final byte[] bytes;
    private final int limit;
    private final long whitespace;
    private final int depth;

    private Mark(JsonScanner scanner) {
      bytes = scanner.bytes;
      limit = scanner.limit;
      whitespace = scanner.whitespace;
      depth = scanner.depth;
    }
  }

  public Mark mark() {
    return new Mark(this);
  }

  public void returnTo(Mark mark) {
    bytes = mark.bytes;
    limit = mark.limit;
    whitespace = mark.whitespace;
    depth = mark.depth;
  }

  /** Pads the builder's text and goes on in it, at the same depth. It may span lines. */
  public void detourThrough(ByteBuilder text) {
    limit = text.length();
    bytes = text.reserve(PADDING);
    Arrays.fill(bytes, limit, limit + PADDING, (byte) 0);
    text.setLength(limit + PADDING);
    whitespace = SPACES | LINE_ENDS | DETOUR;
  }

  /**
   * Whether a range would be as well-formed in the file's own text. On a detour, a line end in it
   * may not be.
   */
  public boolean holdsInFile(int from, int to) {
    return (whitespace & DETOUR) == 0
        || IntStream.range(from, to).noneMatch(at -> bytes[at] == '\n' || bytes[at] == '\r');
  }

  int limit() {
    return limit;
  }

  boolean maySpanLines() {
    return (whitespace & LINE_ENDS) != 0;
  }

  public byte[] bytes() {
    return bytes;
  }

  /** What was wrong when a method last returned a negative index. */
  public SyntaxFault fault() {
    return fault;
  }

  public int fail(SyntaxFault found, int at) {
    fault = found;
    return ~at;
  }

  /** Goes one level deeper, unless that passes the limit. */
  public boolean enter() {
    return ++depth <= MAX_DEPTH;
  }

  /** Leaves a level at its closing bracket. */
  public int leave(int at) {
    depth--;
    return at + 1;
  }

  public int skipSpace(int from) {
    int at = from;
    while (isSpace(bytes[at])) {
      at++;
    }
    return at;
  }

  private boolean isSpace(byte value) {
    return (value & 0xFF) <= ' ' && (whitespace >>> value & 1) != 0;
  }

  public int skipValue(int at) {
    if (bytes[at] == '{') {
      return skipObject(at);
    }
    return bytes[at] == '[' ? skipArray(at) : skipScalar(at);
  }

  /** Passes a value that is no object or array. */
  public int skipScalar(int at) {
    byte first = bytes[at];
    if (first == '"') {
      return skipString(at);
    }
    return first <= '9' ? skipNumber(at) : skipLiteral(at);
  }

  private int skipObject(int from) {
    if (!enter()) {
      return fail(SyntaxFault.DEPTH, from);
    }
    int at = skipSpace(from + 1);
    if (bytes[at] == '}') {
      return leave(at);
    }
    int end = skipMember(at);
    return end < 0 ? end : skipRestOfObject(end);
  }

  /** Passes an object from the end of one of its values. */
  public int skipRestOfObject(int from) {
    int at = skipSpace(from);
    while (bytes[at] == ',') {
      int end = skipMember(skipSpace(at + 1));
      if (end < 0) {
        return end;
      }
      at = skipSpace(end);
    }
    return closeObject(at);
  }

  private int skipMember(int at) {
    int value = skipKey(at);
    return value < 0 ? value : skipValue(value);
  }

  private int skipArray(int from) {
    if (!enter()) {
      return fail(SyntaxFault.DEPTH, from);
    }
    int at = skipSpace(from + 1);
    if (bytes[at] == ']') {
      return leave(at);
    }
    while (true) {
      at = skipValue(at);
      if (at < 0) {
        return at;
      }
      at = skipSpace(at);
      if (bytes[at] != ',') {
        return closeArray(at);
      }
      at = skipSpace(at + 1);
    }
  }

  public int closeObject(int at) {
    return bytes[at] == '}' ? leave(at) : fail(SyntaxFault.COMMA_OR_BRACE, at);
  }

  public int closeArray(int at) {
    return bytes[at] == ']' ? leave(at) : fail(SyntaxFault.COMMA_OR_BRACKET, at);
  }

  /** Passes a key and its colon, up to the value. */
  public int skipKey(int at) {
    if (bytes[at] != '"') {
      return fail(SyntaxFault.KEY, at);
    }
    int end = skipString(at);
    return end < 0 ? end : skipColon(end);
  }

  public int skipColon(int from) {
    int at = skipSpace(from);
    return bytes[at] == ':' ? skipSpace(at + 1) : fail(SyntaxFault.COLON, at);
  }

  /** Passes a string from its opening quote. Whether it is UTF-8 is for its reader to check. */
  public int skipString(int from) {
    int special = findSpecial(from + 1);
    return bytes[special] == '"' ? special + 1 : skipRestOfString(special);
  }

  private int skipRestOfString(int from) {
    int at = from;
    while (bytes[at] != '"') {
      at = skipEscape(at);
      if (at < 0) {
        return at;
      }
      at = findSpecial(at);
    }
    return at + 1;
  }

  /**
   * Passes a string that has no special byte before {@code plainEnd}. If it has any escape, appends
   * what it stands for to {@code out}.
   */
  public int unescapeString(int from, int plainEnd, ByteBuilder out) {
    int special = findSpecial(plainEnd);
    if (bytes[special] == '"') {
      return special + 1;
    }
    out.append(bytes, from + 1, special);
    int stop = Escapes.unescapeRest(bytes, special, out);
    return bytes[stop] == '"' ? stop + 1 : skipEscape(stop);
  }

  private int findSpecial(int from) {
    byte[] text = bytes;
    if (SpecialsIndex.PAYS && index.covers(text)) {
      return index.next(from);
    }
    for (int at = from; ; at += 2 * Long.BYTES) {
      long specials = ByteWords.markSpecials(ByteWords.at(text, at));
      long laterSpecials = ByteWords.markSpecials(ByteWords.at(text, at + Long.BYTES));
      if ((specials | laterSpecials) != 0) {
        return at + ByteWords.firstMarked(specials, laterSpecials);
      }
    }
  }

  private int skipEscape(int at) {
    if (bytes[at] != '\\') {
      return fail(SyntaxFault.CONTROL_CHARACTER, at);
    }
    if (bytes[at + 1] != 'u') {
      return Escapes.meaning(bytes[at + 1]) > 0 ? at + 2 : fail(SyntaxFault.ESCAPE, at + 1);
    }
    if (Escapes.unitIn(ByteWords.at(bytes, at)) >= 0) {
      return at + 6;
    }
    int digit = at + 2;
    while (Escapes.hexValue(bytes[digit]) >= 0) {
      digit++;
    }
    return fail(SyntaxFault.ESCAPE, digit);
  }

  private int skipNumber(int from) {
    int whole = bytes[from] == '-' ? from + 1 : from;
    int at = bytes[whole] == '0' ? whole + 1 : ByteWords.skipDigits(bytes, whole);
    if (at == whole) {
      return skipLiteral(from);
    }
    if (bytes[at] == '.') {
      int fraction = at + 1;
      at = ByteWords.skipDigits(bytes, fraction);
      if (at == fraction) {
        return fail(SyntaxFault.DIGIT, at);
      }
    }
    if ((bytes[at] | 0x20) == 'e') {
      int exponent = bytes[at + 1] == '-' || bytes[at + 1] == '+' ? at + 2 : at + 1;
      at = ByteWords.skipDigits(bytes, exponent);
      if (at == exponent) {
        return fail(SyntaxFault.DIGIT, at);
      }
    }
    return at - from <= MAX_NUMBER_LENGTH ? at : fail(SyntaxFault.NUMBER_LENGTH, from);
  }

  private int skipLiteral(int at) {
    long word = ByteWords.at(bytes, at);
    JsonLiteral literal = JsonLiteral.candidateFor(word);
    if (literal.starts(word)) {
      return at + literal.length;
    }
    return bytes[at] == '-' && JsonLiteral.INFINITY.starts(ByteWords.at(bytes, at + 1))
        ? at + 1 + JsonLiteral.INFINITY.length
        : fail(SyntaxFault.VALUE, at);
  }
}
