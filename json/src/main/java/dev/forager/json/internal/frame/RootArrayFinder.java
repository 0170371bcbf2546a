package dev.forager.json.internal.frame;

import dev.forager.json.internal.syntax.Escapes;
import dev.forager.json.internal.syntax.JsonScanner;
import dev.forager.json.internal.table.KeyMapping;

/** Walks the members of a top-level object to the array that holds the records. */
final class RootArrayFinder {
  private final JsonScanner scanner;
  private final KeyMapping mapping;
  private final String key;

  private boolean inArray;
  private boolean sawNull;

  RootArrayFinder(JsonScanner scanner, KeyMapping mapping, String key) {
    this.scanner = scanner;
    this.mapping = mapping;
    this.key = mapping.canonical(key);
  }

  /**
   * Goes from the object's opening brace, or from the closing bracket of its records, to just
   * inside the next array of records or else past the object. Returns an index as the scanner does.
   */
  int seek(int from) {
    byte[] bytes = scanner.bytes();
    inArray = false;
    sawNull = false;
    int at = scanner.skipSpace(from + 1);
    boolean first = bytes[from] == '{';
    while (first ? bytes[at] != '}' : bytes[at] == ',') {
      int name = first ? at : scanner.skipSpace(at + 1);
      first = false;
      int value = scanner.skipKey(name);
      if (value < 0) {
        return value;
      }
      if ((bytes[value] == '[' || bytes[value] == 'n') && isRoot(bytes, name)) {
        inArray = bytes[value] == '[';
        if (inArray) {
          return value + 1;
        }
        sawNull = true;
      }
      at = scanner.skipValue(value);
      if (at < 0) {
        return at;
      }
      at = scanner.skipSpace(at);
    }
    return scanner.closeObject(at);
  }

  /** Whether the last walk stopped inside an array of records. */
  boolean isInArray() {
    return inArray;
  }

  /** Whether the last walk met the key, holding an array or {@code null}. */
  boolean wasFound() {
    return inArray || sawNull;
  }

  private boolean isRoot(byte[] bytes, int name) {
    return mapping
        .canonical(Escapes.unescape(bytes, name + 1, scanner.skipString(name) - 1))
        .equals(key);
  }
}
