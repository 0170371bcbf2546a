package dev.forager.json.internal.decode;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.forager.core.internal.bytes.ByteBuilder;
import dev.forager.core.internal.bytes.ByteWords;
import dev.forager.core.internal.bytes.Utf8;
import dev.forager.json.internal.syntax.JsonLiteral;
import dev.forager.json.internal.syntax.JsonScanner;
import dev.forager.json.internal.table.JsonTable.Wrappers;
import java.time.Instant;
import java.util.BitSet;

/**
 * Copies well-formed JSON without its {@linkplain TypeWrapper type wrappers}. Each method takes the
 * index of a value and returns the index after it.
 */
final class Unwrapper {
  private static final int NO_WRAPPER = -1;

  private final JsonScanner scanner;
  private final Wrappers store;
  private final ByteBuilder out;

  /** Where typed values start in the output, counted from {@link #recordStart}. */
  private final BitSet typedValues = new BitSet();

  private int recordStart;
  private boolean spellsDates;

  Unwrapper(JsonScanner scanner, Wrappers store, ByteBuilder out) {
    this.scanner = scanner;
    this.store = store;
    this.out = out;
  }

  /** For a reader that cannot ask what {@linkplain #isTyped is typed}: dates become text. */
  void spellDates() {
    spellsDates = true;
  }

  void startRecord() {
    recordStart = out.length();
    typedValues.clear();
  }

  /**
   * Whether the value at an index of the output had a wrapper that still matters: a number is
   * MongoDB's milliseconds, and a string is DynamoDB's, in which no wrapper is the store's.
   */
  boolean isTyped(int at) {
    return at >= recordStart && typedValues.get(at - recordStart);
  }

  /** Copies an object or array that is no wrapper itself. */
  int copyContainer(int from) {
    return copyContainer(from, false);
  }

  private int copyContainer(int from, boolean holdsNumbers) {
    byte[] bytes = scanner.bytes();
    out.append(bytes[from]);
    int at = scanner.skipSpace(from + 1);
    while (bytes[at] != '}' && bytes[at] != ']') {
      if (bytes[from] == '{') {
        at = scanner.skipColon(copyAsItIs(at));
        out.append(':');
      }
      at = scanner.skipSpace(holdsNumbers ? copyNumber(at) : copyValue(at));
      if (bytes[at] == ',') {
        out.append(',');
        at = scanner.skipSpace(at + 1);
      }
    }
    out.append(bytes[at]);
    return at + 1;
  }

  private int copyValue(int at) {
    byte initial = scanner.bytes()[at];
    int end = initial == '{' ? unwrap(at) : NO_WRAPPER;
    if (end != NO_WRAPPER) {
      return end;
    }
    return initial == '{' || initial == '[' ? copyContainer(at) : copyAsItIs(at);
  }

  private int unwrap(int from) {
    byte[] bytes = scanner.bytes();
    int key = scanner.skipSpace(from + 1);
    TypeWrapper wrapper = TypeWrapper.withKeyAt(scanner, key);
    if (wrapper == null || wrapper.store() != store) {
      return NO_WRAPPER;
    }
    int value = scanner.skipKey(key);
    int next = scanner.skipSpace(scanner.skipValue(value));
    // The first Extended JSON gives a binary's subtype in a second key.
    if (wrapper == TypeWrapper.BINARY && bytes[next] == ',') {
      int subtype = scanner.skipSpace(next + 1);
      if (ByteWords.startsWith(bytes, subtype, "\"$type\"")) {
        next = scanner.skipSpace(scanner.skipValue(scanner.skipKey(subtype)));
      }
    }
    if (bytes[next] != '}' || (wrapper == TypeWrapper.MAP && !startsWithAttribute(value))) {
      return NO_WRAPPER;
    }
    copyInside(wrapper, value);
    return next + 1;
  }

  /** Tells DynamoDB's map from an item whose only attribute is called M. */
  private boolean startsWithAttribute(int object) {
    int key = scanner.skipSpace(object + 1);
    return scanner.bytes()[key] == '}' || scanner.bytes()[scanner.skipKey(key)] == '{';
  }

  private void copyInside(TypeWrapper wrapper, int value) {
    switch (wrapper) {
      case INT:
      case LONG:
      case DOUBLE:
      case DECIMAL:
      case NUMBER:
        copyNumber(value);
        break;
      case NUMBER_SET:
      case MAP:
        copyContainer(value, wrapper == TypeWrapper.NUMBER_SET);
        break;
      case UNDEFINED:
      case NULL:
        JsonLiteral.NULL.appendTo(out);
        break;
      case BINARY:
        copyAsItIs(scanner.bytes()[value] == '{' ? findBase64(value) : value);
        break;
      case DATE:
        copyDate(value);
        break;
      case STRING:
        typedValues.set(out.length() - recordStart);
        copyAsItIs(value);
        break;
      default:
        copyValue(value);
    }
  }

  private void copyDate(int value) {
    int start = out.length();
    copyValue(value);
    if (out.bytes()[start] == '"') {
      return;
    }
    typedValues.set(start - recordStart);
    if (spellsDates) {
      String millis = Utf8.decode(out.bytes(), start, out.length());
      if (millis.matches("-?\\d{1,18}")) {
        out.setLength(start);
        out.append(("\"" + Instant.ofEpochMilli(Long.parseLong(millis)) + '"').getBytes(US_ASCII));
      }
    }
  }

  /** The object itself, if it has no such key. */
  private int findBase64(int object) {
    int key = scanner.skipSpace(object + 1);
    while (scanner.bytes()[key] == '"') {
      int value = scanner.skipKey(key);
      if (ByteWords.startsWith(scanner.bytes(), key, "\"base64\"")) {
        return value;
      }
      int next = scanner.skipSpace(scanner.skipValue(value));
      key = scanner.bytes()[next] == ',' ? scanner.skipSpace(next + 1) : next;
    }
    return object;
  }

  /** Drops the quotes of a number that is as good without them. */
  private int copyNumber(int at) {
    byte[] bytes = scanner.bytes();
    int end = scanner.skipValue(at);
    boolean isQuotedNumber =
        bytes[at] == '"'
            && Character.isDigit(bytes[end - 2])
            && (bytes[at + 1] == '-' || Character.isDigit(bytes[at + 1]))
            && scanner.skipValue(at + 1) == end - 1;
    out.append(bytes, isQuotedNumber ? at + 1 : at, isQuotedNumber ? end - 1 : end);
    return end;
  }

  private int copyAsItIs(int at) {
    int end = scanner.skipValue(at);
    out.append(scanner.bytes(), at, end);
    return end;
  }
}
