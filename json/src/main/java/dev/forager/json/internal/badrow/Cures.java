package dev.forager.json.internal.badrow;

import dev.forager.core.internal.bytes.ByteBuilder;
import dev.forager.core.internal.bytes.Utf8;
import dev.forager.core.internal.property.JsonProperties;
import dev.forager.json.internal.decode.TypeMismatch;
import dev.forager.json.internal.decode.TypeWrapper;
import dev.forager.json.internal.frame.RejectedRecord;
import dev.forager.json.internal.syntax.JsonScanner;
import dev.forager.json.internal.syntax.LenientSyntax;
import dev.forager.json.internal.table.JsonTable;
import dev.forager.json.internal.value.ValueProblem;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/** Names the property that would have read a bad record, where its text shows one. */
final class Cures {
  private Cures() {}

  /** What to add to the reason, or nothing. */
  static String of(RejectedRecord rejection, byte[] bytes) {
    switch (rejection.cause) {
      case MISMATCH:
        return ofMismatch(rejection, bytes);
      case SYNTAX:
        return ofSyntax(rejection, bytes);
      case NO_PREFIX:
        return Utf8.isValid(bytes, rejection.from, rejection.to) ? "" : nameCharset();
      case NOT_AN_OBJECT:
        return "; if each array is a row, set " + JsonProperties.ROWS + "=arrays";
      default:
        return "";
    }
  }

  private static String ofMismatch(RejectedRecord rejection, byte[] bytes) {
    TypeMismatch mismatch = rejection.mismatch;
    if (mismatch.problem != ValueProblem.WRONG_KIND) {
      return mismatch.problem.remark();
    }
    Optional<JsonTable.Wrappers> store = TypeWrapper.storeOf(mismatch.bytes, mismatch.from);
    if (store.isPresent()) {
      return "; set "
          + JsonProperties.WRAPPERS
          + "="
          + store.get().name().toLowerCase(Locale.ROOT)
          + " to take off its type wrapper";
    }
    return bytes[rejection.from] == '[' && mismatch.bytes[mismatch.from] == '['
        ? "; if the file is one array of rows, set " + JsonProperties.ROOT + "=$[*]"
        : "; " + JsonProperties.ON_MISMATCH + "=null would read it as NULL";
  }

  private static String ofSyntax(RejectedRecord rejection, byte[] bytes) {
    // UTF-16 without a byte order mark shows as zero bytes.
    if (bytes[rejection.faultAt] == 0 || !Utf8.isValid(bytes, rejection.from, rejection.to)) {
      return nameCharset();
    }
    if (isLenientSyntax(rejection, bytes)) {
      return "; " + JsonProperties.SYNTAX + "=lenient would read it";
    }
    boolean precedesObject =
        bytes[rejection.from] != '{'
            && IntStream.range(rejection.faultAt + 1, rejection.to)
                .anyMatch(at -> bytes[at] == '{');
    return precedesObject
        ? "; if text stands before each record, describe it in " + JsonProperties.LINE_PREFIX
        : "";
  }

  private static String nameCharset() {
    return "; if the file is not UTF-8, name its charset in " + JsonProperties.ENCODING;
  }

  private static boolean isLenientSyntax(RejectedRecord rejection, byte[] bytes) {
    int length = rejection.to - rejection.from;
    byte[] text = new byte[length + JsonScanner.PADDING];
    System.arraycopy(bytes, rejection.from, text, 0, length);
    JsonScanner scanner = new JsonScanner();
    scanner.start(text, true);
    LenientSyntax lenient = new LenientSyntax(scanner);
    int start = lenient.skipBlanks(0);
    if (start < 0 || start == length) {
      return start == length;
    }
    ByteBuilder rewritten = new ByteBuilder();
    int value = text[start] == '\'' ? lenient.rewriteKey(start, rewritten) : start;
    boolean mayBeRecord =
        value > start
            || text[start] == '{'
            || (text[start] == '[' && rejection.faultAt > rejection.from);
    return mayBeRecord
        && lenient.rewriteValue(value, rewritten) > rejection.faultAt - rejection.from;
  }
}
