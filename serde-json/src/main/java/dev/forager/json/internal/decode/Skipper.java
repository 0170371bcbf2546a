package dev.forager.json.internal.decode;

import dev.forager.json.internal.syntax.Fault;
import dev.forager.json.internal.syntax.JsonScanner;

/**
 * Checks and passes over the value of a member that no column reads. In its objects it expects the
 * {@linkplain Lead leads} that it first met there, and from any other on leaves an object to the
 * scanner.
 */
final class Skipper {
  private final JsonScanner scanner;
  private int spareLeads = Lead.SPARE;

  Skipper(JsonScanner scanner) {
    this.scanner = scanner;
  }

  /**
   * Whether a value with this first byte is an object or an array. Callers ask first, so that the
   * compiler inlines the skipping of a scalar, which it would not through the recursive skip.
   */
  static boolean takes(byte first) {
    return (first | 0x20) == '{';
  }

  /** Takes a value and the lead before it, and returns an index as the scanner does. */
  int skip(int at, Lead lead) {
    return scanner.bytes()[at] == '{' ? skipObject(at, lead) : skipArray(at, lead);
  }

  private int skipObject(int from, Lead outer) {
    byte[] bytes = scanner.bytes();
    if (outer.inner == null) {
      outer.inner = learn(from);
    }
    Lead lead = outer.inner;
    if (lead == null || !lead.isAt(bytes, from)) {
      return scanner.skipValue(from);
    }
    if (!scanner.enter()) {
      return scanner.fail(Fault.DEPTH, from);
    }
    int at = from;
    do {
      int value = lead.findValue(scanner, bytes, at);
      at = takes(bytes[value]) ? skip(value, lead) : scanner.skipValue(value);
      if (at < 0) {
        return at;
      }
      if (lead.next == null && bytes[at] == ',') {
        lead.next = learn(at);
      }
      lead = lead.next;
    } while (lead != null && lead.isAt(bytes, at));
    return scanner.skipRestOfObject(at);
  }

  private int skipArray(int from, Lead outer) {
    byte[] bytes = scanner.bytes();
    int at = scanner.skipSpace(from + 1);
    if (bytes[at] != '{') {
      return scanner.skipValue(from);
    }
    if (!scanner.enter()) {
      return scanner.fail(Fault.DEPTH, from);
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

  /** The lead that starts at a brace or comma; null if there is none, or no room for it. */
  private Lead learn(int from) {
    if (spareLeads == 0) {
      return null;
    }
    int value = scanner.skipKey(scanner.skipSpace(from + 1));
    if (value < 0 || value - from > Lead.LONGEST_REMEMBERED) {
      return null;
    }
    spareLeads--;
    return new Lead(scanner.bytes(), from, value, null, true);
  }
}
