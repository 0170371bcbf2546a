package dev.forager.json.internal.frame;

import dev.forager.json.internal.syntax.SyntaxFault;
import dev.forager.json.internal.table.JsonPath.Step;
import dev.forager.json.internal.table.KeyMapping;
import dev.forager.json.internal.table.RootPath;

/** Tells whether a value is one that a step of the root path applies to. It consumes nothing. */
final class RootProbe {
  private final RootPath path;
  private final KeyMapping mapping;
  private final String[] keys;
  private final ReadBuffer window;
  private final WindowSyntax syntax;
  private final RecordTaker taker;
  private boolean found;

  RootProbe(
      RootPath path,
      KeyMapping mapping,
      ReadBuffer window,
      WindowSyntax syntax,
      RecordTaker taker) {
    this.path = path;
    this.mapping = mapping;
    keys = path.steps().stream().map(Step::key).map(mapping::canonical).toArray(String[]::new);
    this.window = window;
    this.syntax = syntax;
    this.taker = taker;
  }

  /** Whether the last search met what it looked for. */
  boolean wasFound() {
    return found;
  }

  /** Goes through an object to the value under a step's key, or else to the object's end. */
  int seekKey(int object, int step) {
    found = false;
    int at = syntax.skipBlanks(object + 1, true);
    boolean needsMember = false;
    while (at >= 0 && (needsMember || window.bytes[at] != '}')) {
      int value = syntax.readKey(at);
      found = value >= 0 && leadsOn(at, value, step, lastKey());
      if (found) {
        return value;
      }
      at = value < 0 ? value : syntax.skipValue(value, true);
      at = at < 0 ? at : syntax.skipBlanks(at, true);
      if (at < 0 || window.bytes[at] != ',') {
        at = at < 0 || window.bytes[at] == '}' ? at : syntax.fail(SyntaxFault.COMMA_OR_BRACE, at);
        break;
      }
      at = syntax.skipBlanks(at + 1, true);
      needsMember = !syntax.isLenient();
    }
    return at < 0 ? withinLine(object, at) : at + 1;
  }

  /** Looks whether a value could be a document, by its step's key or by its first value. */
  int seekDocument(int at, int step) {
    Step first = path.steps().get(step);
    found = false;
    if (window.bytes[at] != (first.entersObject() ? '{' : '[')) {
      return at;
    }
    if (first.isKey()) {
      return seekKey(at, step);
    }
    int value = syntax.skipBlanks(at + 1, true);
    value = value >= 0 && first.entersObject() ? syntax.readKey(value) : value;
    found = value >= 0 && isContainer(value);
    return value;
  }

  /** The key that was read last, in canonical form. */
  String lastKey() {
    return mapping.canonical(syntax.key());
  }

  /** Whether a member has the step's key, and a value in which the path can go on. */
  boolean leadsOn(int member, int value, int step, String key) {
    if (!key.equals(keys[step])) {
      return false;
    }
    if (!path.isPlainKey()) {
      syntax.unquoteContainer(value);
    }
    // After a cut line, the next line's document would pass for the value.
    boolean mayBeObject =
        !path.isPlainKey()
            && (taker.recordsSpanLines() || value < window.findLineEnd(member, value + 1));
    return syntax.isNull(value)
        || window.bytes[value] == '['
        || (window.bytes[value] == '{' && mayBeObject);
  }

  /** A cut line is at fault where it ends, not where the next line fails to continue it. */
  int withinLine(int start, int result) {
    return result >= 0 || taker.recordsSpanLines() || syntax.isUnsettled(result)
        ? result
        : ~window.findLineEnd(start, ~result);
  }

  boolean isContainer(int at) {
    return window.bytes[at] == '{' || window.bytes[at] == '[';
  }
}
