package dev.forager.json.internal.decode;

import dev.forager.json.internal.bytes.ByteBuilder;
import dev.forager.json.internal.bytes.Utf8;
import dev.forager.json.internal.bytes.Words;
import dev.forager.json.internal.column.BytesColumn;
import dev.forager.json.internal.table.Type;
import dev.forager.json.internal.value.Problem;

/** Decodes STRING, VARCHAR and CHAR. A value that is no string is taken as its source text. */
final class TextDecoder extends ColumnDecoder {
  private final BytesColumn column;
  private final int maxCodePoints;
  private final boolean dropsTrailingSpaces;

  TextDecoder(Decoding decoding, Destination destination) {
    super(decoding, destination);
    column = (BytesColumn) destination.column;
    maxCodePoints = destination.type.length() > 0 ? destination.type.length() : Integer.MAX_VALUE;
    dropsTrailingSpaces = destination.type.kind() == Type.Kind.CHAR;
  }

  @Override
  int decode(int at, int row) {
    byte[] bytes = scanner.bytes();
    if (bytes[at] == '"') {
      int stop = Words.skipPlainAscii(bytes, at + 1);
      if (bytes[stop] == '"') {
        store(row, bytes, at + 1, stop);
        return stop + 1;
      }
    }
    return decodeAnyValue(bytes, at, row);
  }

  private int decodeAnyValue(byte[] bytes, int at, int row) {
    ByteBuilder heap = decoding.heap;
    int start = heap.length();
    boolean quoted = bytes[at] == '"';
    int end = quoted ? scanner.unescapeString(at, heap) : scanner.skipValue(at);
    if (end < 0 || meansNull(bytes, at)) {
      return end;
    }
    if (!Utf8.isValid(bytes, at, end)) {
      return report(Problem.NOT_UTF8, at, end);
    }
    if (heap.length() > start) {
      store(row, heap.bytes(), start, heap.length());
    } else if (quoted) {
      store(row, bytes, at + 1, end - 1);
    } else {
      store(row, bytes, at, end);
    }
    return end;
  }

  private void store(int row, byte[] bytes, int from, int to) {
    int end = Utf8.endOfCodePoints(bytes, from, to, maxCodePoints);
    while (dropsTrailingSpaces && end > from && bytes[end - 1] == ' ') {
      end--;
    }
    column.set(row, bytes, from, end);
  }
}
