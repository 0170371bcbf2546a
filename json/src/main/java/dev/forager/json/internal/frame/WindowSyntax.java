package dev.forager.json.internal.frame;

import dev.forager.core.internal.bytes.ByteBuilder;
import dev.forager.core.internal.bytes.ByteWords;
import dev.forager.json.internal.syntax.Escapes;
import dev.forager.json.internal.syntax.JsonScanner;
import dev.forager.json.internal.syntax.LenientSyntax;
import dev.forager.json.internal.syntax.SyntaxFault;
import dev.forager.json.internal.table.FileOptions;
import java.util.Arrays;

/**
 * Passes over the text around records in the table's syntax, strict or lenient. It returns indexes
 * as the scanner does.
 */
final class WindowSyntax {
  private final ReadBuffer window;
  private final JsonScanner scanner;
  private final LenientSyntax lenient;
  private final ByteBuilder key = new ByteBuilder();
  private final ByteBuilder discarded = new ByteBuilder();

  WindowSyntax(ReadBuffer window, JsonScanner scanner, FileOptions options) {
    this.window = window;
    this.scanner = scanner;
    scanner.use(window.specials);
    lenient = options.isLenient() ? new LenientSyntax(scanner) : null;
  }

  boolean isLenient() {
    return lenient != null;
  }

  void start(boolean maySpanLines) {
    scanner.start(window.bytes, window.limit, maySpanLines);
  }

  int fail(SyntaxFault fault, int at) {
    return scanner.fail(fault, at);
  }

  SyntaxFault fault() {
    return scanner.fault();
  }

  /** Whether a result might be another once more is read. */
  boolean isUnsettled(int result) {
    return window.isUnsettled(result < 0 ? ~result : result);
  }

  int skipValue(int at, boolean maySpanLines) {
    start(maySpanLines);
    int end = scanner.skipValue(at);
    if (end >= 0 || lenient == null) {
      return end;
    }
    start(maySpanLines);
    discarded.setLength(0);
    return lenient.rewriteValue(at, discarded);
  }

  int skipBlanks(int at, boolean maySpanLines) {
    start(maySpanLines);
    return lenient == null ? scanner.skipSpace(at) : lenient.skipBlanks(at);
  }

  boolean startsComment(int at) {
    return lenient != null && LenientSyntax.startsComment(window.bytes, at);
  }

  int skipComment(int at, boolean maySpanLines) {
    start(maySpanLines);
    return lenient.skipComment(at);
  }

  /** Whether a well-formed value is null. */
  boolean isNull(int at) {
    return window.bytes[at] == 'n' || ByteWords.startsWith(window.bytes, at, "None");
  }

  /**
   * If a string that is wholly an object or an array stands at an index, overwrites it with that
   * value and spaces. The value is the shorter, so all later offsets hold.
   */
  void unquoteContainer(int at) {
    byte[] bytes = window.bytes;
    start(false);
    int end = bytes[at] == '"' ? scanner.skipString(at) : -1;
    if (end < 0) {
      return;
    }
    discarded.setLength(0);
    Escapes.unescape(bytes, at + 1, end - 1, discarded);
    byte[] quoted = Arrays.copyOfRange(bytes, at, end);
    window.specials.forget();
    Arrays.fill(bytes, at, end, (byte) ' ');
    int written = at;
    for (int i = 0; i < discarded.length(); i++) {
      byte next = discarded.bytes()[i];
      boolean isLineEnd = next == '\n' || next == '\r';
      if (written > at || !(isLineEnd || next == ' ' || next == '\t')) {
        bytes[written++] = isLineEnd ? (byte) ' ' : next;
      }
    }
    int valueEnd = bytes[at] == '{' || bytes[at] == '[' ? skipValue(at, false) : -1;
    if (valueEnd < 0 || valueEnd > written || window.skipIndent(valueEnd) < end) {
      System.arraycopy(quoted, 0, bytes, at, quoted.length);
    }
  }

  /** Reads a {@linkplain #quotedKey key}, and passes its colon up to the value. */
  int readKey(int at) {
    start(true);
    key.setLength(0);
    if (lenient != null) {
      return lenient.rewriteKey(at, key);
    }
    int value = scanner.skipKey(at);
    if (value >= 0) {
      key.append(window.bytes, at, scanner.skipString(at));
    }
    return value;
  }

  /** The key that was read last, as a strict string. */
  ByteBuilder quotedKey() {
    return key;
  }

  String key() {
    return Escapes.unescape(key.bytes(), 1, key.length() - 1);
  }
}
