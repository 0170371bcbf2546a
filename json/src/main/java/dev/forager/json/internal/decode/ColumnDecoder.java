package dev.forager.json.internal.decode;

import dev.forager.core.internal.column.Column;
import dev.forager.json.internal.value.ValueProblem;

/** A decoder that fills one column. */
abstract class ColumnDecoder extends Decoder {
  private final Column column;
  private final String path;
  private final String typeName;

  ColumnDecoder(DecodingState decoding, DecodedColumn destination) {
    super(decoding);
    column = destination.column;
    path = destination.path;
    typeName = destination.type.toString();
  }

  @Override
  final void clear(int row) {
    column.clear(row);
  }

  /** Whether a value is one of the spellings of NULL: {@code null}, {@code ""} or {@code NaN}. */
  static boolean meansNull(byte[] bytes, int at) {
    return bytes[at] == 'n' || bytes[at] == 'N' || (bytes[at] == '"' && bytes[at + 1] == '"');
  }

  /** Passes a value that is not of the column's kind. */
  final int decodeOther(int at) {
    int end = scanner.skipValue(at);
    return end < 0 || meansNull(scanner.bytes(), at)
        ? end
        : report(ValueProblem.WRONG_KIND, at, end);
  }

  /** Reports the problem, if there is one, of the value in the given range, and returns its end. */
  final int report(ValueProblem problem, int from, int to) {
    if (problem != null && !decoding.mismatchIsNull) {
      decoding.mismatch = new TypeMismatch(path, typeName, problem, from, to);
    }
    return to;
  }
}
