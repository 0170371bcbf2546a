package dev.forager.json.internal.decode;

import dev.forager.core.internal.bytes.ByteBuilder;
import dev.forager.core.internal.bytes.ByteWords;
import dev.forager.core.internal.bytes.Utf8;
import dev.forager.core.internal.column.BytesColumn;
import dev.forager.core.internal.type.ColumnType;
import dev.forager.json.internal.syntax.JsonLiteral;
import dev.forager.json.internal.value.ValueProblem;

/** Decodes STRING, VARCHAR and CHAR. A value that is no string is taken as its source text. */
final class TextDecoder extends ColumnDecoder {
  private final BytesColumn column;
  private final int maxCodePoints;
  private final boolean dropsTrailingSpaces;
  private final int longestKeptAsItIs;

  TextDecoder(DecodingState decoding, DecodedColumn destination) {
    super(decoding, destination);
    column = (BytesColumn) destination.column;
    maxCodePoints = destination.type.length();
    dropsTrailingSpaces = destination.type.kind() == ColumnType.Kind.CHAR;
    longestKeptAsItIs = dropsTrailingSpaces ? 0 : maxCodePoints;
  }

  @Override
  int decode(int at, int row) {
    byte[] bytes = scanner.bytes();
    if (bytes[at] == '"') {
      int stop = ByteWords.skipPlainAscii(bytes, at + 1);
      if (bytes[stop] == '"' && stop - at - 1 <= longestKeptAsItIs) {
        column.set(row, bytes, at + 1, stop);
        return stop + 1;
      }
      if (bytes[stop] == '"') {
        return store(row, bytes, at + 1, stop)
            ? stop + 1
            : report(ValueProblem.TEXT_CUT, at, stop + 1);
      }
      return decodeString(bytes, at, stop, row);
    }
    if (JsonLiteral.NULL.starts(ByteWords.at(bytes, at))) {
      return at + 4;
    }
    int end = scanner.skipValue(at);
    return end < 0 || meansNull(bytes, at) ? end : takeSource(bytes, at, end, row);
  }

  /** Takes a string that is plain ASCII up to an index. */
  private int decodeString(byte[] bytes, int at, int plainEnd, int row) {
    ByteBuilder heap = decoding.heap;
    int start = heap.length();
    int end = scanner.unescapeString(at, plainEnd, heap);
    if (end < 0) {
      return end;
    }
    if (!Utf8.isValid(bytes, plainEnd, end)) {
      return report(ValueProblem.NOT_UTF8, at, end);
    }
    boolean isWhole =
        heap.length() > start
            ? store(row, heap.bytes(), start, heap.length())
            : store(row, bytes, at + 1, end - 1);
    return isWhole ? end : report(ValueProblem.TEXT_CUT, at, end);
  }

  /** Stores a range as it is spelt, and returns its end. */
  int takeSource(byte[] bytes, int from, int to, int row) {
    if (!Utf8.isValid(bytes, from, to)) {
      return report(ValueProblem.NOT_UTF8, bytes, from, to);
    }
    return store(row, bytes, from, to) ? to : report(ValueProblem.TEXT_CUT, bytes, from, to);
  }

  /** Returns false if the text was cut. */
  private boolean store(int row, byte[] bytes, int from, int to) {
    int wanted = dropTrailingSpaces(bytes, from, to);
    int end = Utf8.endOfCodePoints(bytes, from, wanted, maxCodePoints);
    column.set(row, bytes, from, end == wanted ? end : dropTrailingSpaces(bytes, from, end));
    return end == wanted;
  }

  private int dropTrailingSpaces(byte[] bytes, int from, int to) {
    int end = to;
    while (dropsTrailingSpaces && end > from && bytes[end - 1] == ' ') {
      end--;
    }
    return end;
  }
}
