package dev.forager.json.internal.decode;

import dev.forager.json.internal.syntax.JsonScanner;
import dev.forager.json.internal.syntax.SyntaxFault;

/**
 * Checks and passes over the value of a member that no column reads. In its objects it expects the
 * {@linkplain KeySpelling spellings} that it first met there, and from any other on leaves an
 * object to the scanner.
 */
final class ValueSkipper {
  private final JsonScanner scanner;
  private int spareSpellings = KeySpelling.SPARE;

  ValueSkipper(JsonScanner scanner) {
    this.scanner = scanner;
  }

  /**
   * Whether a value with this first byte is an object or an array. Callers ask first, so that the
   * compiler inlines the skipping of a scalar, which it would not through the recursive skip.
   */
  static boolean takes(byte first) {
    return (first | 0x20) == '{';
  }

  /** Takes a value and the spelling before it, and returns an index as the scanner does. */
  int skip(int at, KeySpelling spelling) {
    return scanner.bytes()[at] == '{' ? skipObject(at, spelling) : skipArray(at, spelling);
  }

  private int skipObject(int from, KeySpelling outer) {
    byte[] bytes = scanner.bytes();
    if (outer.inner == null) {
      outer.inner = learn(from);
    }
    KeySpelling spelling = outer.inner;
    if (spelling == null || !spelling.isAt(bytes, from)) {
      return scanner.skipValue(from);
    }
    if (!scanner.enter()) {
      return scanner.fail(SyntaxFault.DEPTH, from);
    }
    int at = from;
    do {
      int value = spelling.findValue(scanner, bytes, at);
      at = takes(bytes[value]) ? skip(value, spelling) : scanner.skipValue(value);
      if (at < 0) {
        return at;
      }
      if (spelling.next == null && bytes[at] == ',') {
        spelling.next = learn(at);
      }
      spelling = spelling.next;
    } while (spelling != null && spelling.isAt(bytes, at));
    return scanner.skipRestOfObject(at);
  }

  private int skipArray(int from, KeySpelling outer) {
    byte[] bytes = scanner.bytes();
    int at = scanner.skipSpace(from + 1);
    if (bytes[at] != '{') {
      return scanner.skipValue(from);
    }
    if (!scanner.enter()) {
      return scanner.fail(SyntaxFault.DEPTH, from);
    }
    while (true) {
      at = bytes[at] == '{' ? skipObject(at, outer) : scanner.skipValue(at);
      if (at < 0) {
        return at;
      }
      at = scanner.skipSpace(at);
      if (bytes[at] != ',') {
        return scanner.closeArray(at);
      }
      at = scanner.skipSpace(at + 1);
    }
  }

  /** The spelling that starts at a brace or comma; null if there is none, or no room for it. */
  private KeySpelling learn(int from) {
    if (spareSpellings == 0) {
      return null;
    }
    int value = scanner.skipKey(scanner.skipSpace(from + 1));
    if (value < 0
        || value - from > KeySpelling.LONGEST_REMEMBERED
        || !scanner.holdsInFile(from, value)) {
      return null;
    }
    spareSpellings--;
    return new KeySpelling(scanner.bytes(), from, value, null, true);
  }
}
