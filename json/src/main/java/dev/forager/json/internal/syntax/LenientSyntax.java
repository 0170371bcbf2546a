package dev.forager.json.internal.syntax;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.forager.core.internal.bytes.ByteBuilder;
import dev.forager.core.internal.bytes.ByteWords;
import java.util.stream.IntStream;

/**
 * Rewrites the loose JSON of JavaScript, Python and OpenX as strict JSON without spaces. It reads
 * the text that its scanner is on, and returns indexes as that does.
 */
public final class LenientSyntax {
  private static final String ENDS_BARE_KEY = ":,{}[]\"'/\\#";
  private static final String[][] PYTHON_LITERALS = {
    {"True", "true"}, {"False", "false"}, {"None", "null"}
  };

  private final JsonScanner scanner;

  public LenientSyntax(JsonScanner scanner) {
    this.scanner = scanner;
  }

  public static boolean startsComment(byte[] bytes, int at) {
    return bytes[at] == '#' || (bytes[at] == '/' && (bytes[at + 1] == '/' || bytes[at + 1] == '*'));
  }

  /** Passes spaces and comments. */
  public int skipBlanks(int from) {
    int at = scanner.skipSpace(from);
    while (startsComment(scanner.bytes(), at)) {
      at = skipComment(at);
      if (at < 0) {
        return at;
      }
      at = scanner.skipSpace(at);
    }
    return at;
  }

  public int skipComment(int from) {
    byte[] bytes = scanner.bytes();
    boolean isBlock = bytes[from] == '/' && bytes[from + 1] == '*';
    int at = isBlock ? from + 2 : from;
    for (; at < scanner.limit(); at++) {
      if (isLineEnd(bytes[at]) && !(isBlock && scanner.maySpanLines())) {
        break;
      }
      if (isBlock && bytes[at] == '*' && bytes[at + 1] == '/') {
        return at + 2;
      }
    }
    return isBlock ? scanner.fail(SyntaxFault.OPEN_COMMENT, at) : at;
  }

  public int rewriteValue(int at, ByteBuilder out) {
    byte[] bytes = scanner.bytes();
    if (bytes[at] == '{' || bytes[at] == '[') {
      return rewriteContainer(at, out);
    }
    if (bytes[at] == '"' || bytes[at] == '\'') {
      return rewriteString(at, out);
    }
    for (String[] literal : PYTHON_LITERALS) {
      if (ByteWords.startsWith(bytes, at, literal[0])) {
        out.append(literal[1].getBytes(US_ASCII));
        return at + literal[0].length();
      }
    }
    int end = scanner.skipValue(at);
    if (end >= 0) {
      out.append(bytes, at, end);
    }
    return end;
  }

  /** Rewrites a key, and passes its colon up to the value. */
  public int rewriteKey(int from, ByteBuilder out) {
    byte[] bytes = scanner.bytes();
    int end =
        bytes[from] == '"' || bytes[from] == '\''
            ? rewriteString(from, out)
            : rewriteBareKey(from, out);
    int colon = end < 0 ? end : skipBlanks(end);
    if (colon < 0) {
      return colon;
    }
    return bytes[colon] == ':' ? skipBlanks(colon + 1) : scanner.fail(SyntaxFault.COLON, colon);
  }

  private int rewriteContainer(int from, ByteBuilder out) {
    byte[] bytes = scanner.bytes();
    if (!scanner.enter()) {
      return scanner.fail(SyntaxFault.DEPTH, from);
    }
    boolean isObject = bytes[from] == '{';
    char closer = isObject ? '}' : ']';
    out.append(bytes[from]);
    int at = skipBlanks(from + 1);
    while (at >= 0 && bytes[at] != closer) {
      if (isObject) {
        at = rewriteKey(at, out);
        out.append(':');
      }
      at = at < 0 ? at : rewriteValue(at, out);
      at = at < 0 ? at : skipBlanks(at);
      if (at < 0 || bytes[at] != ',') {
        break;
      }
      at = skipBlanks(at + 1);
      if (at >= 0 && bytes[at] != closer) {
        out.append(',');
      }
    }
    out.append(closer);
    return at < 0 ? at : isObject ? scanner.closeObject(at) : scanner.closeArray(at);
  }

  private int rewriteBareKey(int from, ByteBuilder out) {
    byte[] bytes = scanner.bytes();
    int at = from;
    while ((bytes[at] & 0xFF) > ' ' && ENDS_BARE_KEY.indexOf(bytes[at]) < 0) {
      at++;
    }
    out.append('"');
    out.append(bytes, from, at);
    out.append('"');
    return at > from ? at : scanner.fail(SyntaxFault.KEY, from);
  }

  private int rewriteString(int from, ByteBuilder out) {
    byte[] bytes = scanner.bytes();
    int end = from + 1;
    while (end < scanner.limit() && bytes[end] != bytes[from] && !isLineEnd(bytes[end])) {
      end += bytes[end] == '\\' && end + 1 < scanner.limit() && !isLineEnd(bytes[end + 1]) ? 2 : 1;
    }
    if (end == scanner.limit() || bytes[end] != bytes[from]) {
      return scanner.fail(SyntaxFault.CONTROL_CHARACTER, end);
    }
    out.append('"');
    int at = from + 1;
    while (at < end) {
      if (bytes[at] == '\\') {
        at = rewriteEscape(at, out);
      } else {
        Escapes.escape(bytes[at++], out);
      }
    }
    out.append('"');
    return end + 1;
  }

  private int rewriteEscape(int at, ByteBuilder out) {
    byte[] bytes = scanner.bytes();
    byte letter = bytes[at + 1];
    if (letter == '\'') {
      out.append(letter);
      return at + 2;
    }
    if (letter == 'x' && areHex(at + 2, 2)) {
      out.append(Escapes.LATIN_1);
      out.append(bytes, at + 2, at + 4);
      return at + 4;
    }
    if (Escapes.meaning(letter) > 0 || (letter == 'u' && areHex(at + 2, 4))) {
      out.append(bytes, at, at + 2);
      return at + 2;
    }
    Escapes.escape(bytes[at], out);
    return at + 1;
  }

  private boolean areHex(int from, int count) {
    return IntStream.range(from, from + count)
        .allMatch(at -> Escapes.hexValue(scanner.bytes()[at]) >= 0);
  }

  private static boolean isLineEnd(byte value) {
    return value == '\n' || value == '\r';
  }
}
