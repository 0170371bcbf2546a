package dev.forager.json.internal.decode;

import dev.forager.core.internal.column.Column;
import dev.forager.json.internal.value.ValueProblem;
import java.util.function.IntConsumer;

/** A decoder that fills one column. */
abstract class ColumnDecoder extends Decoder {
  static final int NOT_EMPTY = 0;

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
    return problem == null ? to : report(problem, scanner.bytes(), from, to);
  }

  final int report(ValueProblem problem, byte[] bytes, int from, int to) {
    boolean isCut = problem == ValueProblem.FRACTION_CUT || problem == ValueProblem.TEXT_CUT;
    if (isCut ? decoding.refusesCuts : !decoding.mismatchIsNull) {
      decoding.mismatch = new TypeMismatch(path, typeName, problem, bytes, from, to);
    } else if (isCut) {
      decoding.cuts++;
      decoding.lastCut = path;
    }
    return to;
  }

  /** The end of the given opening bracket's pair with nothing in it, if that is at an index. */
  final int skipEmpty(int at, char opener) {
    byte[] bytes = scanner.bytes();
    // Each closing bracket's code is two above its opening one's.
    boolean isEmpty = bytes[at] == opener && bytes[scanner.skipSpace(at + 1)] == opener + 2;
    return isEmpty ? scanner.skipValue(at) : NOT_EMPTY;
  }

  /** Decodes what stands in for an object: an empty array, as PHP writes it, or a string. */
  final int decodeInPlaceOfObject(int at, int row, IntConsumer makeEmpty) {
    int end = skipEmpty(at, '[');
    if (end != NOT_EMPTY) {
      makeEmpty.accept(row);
      return end;
    }
    end = decoding.detours.decodeEmbedded(at, '{', this, row);
    return end == Detours.NOT_EMBEDDED ? decodeOther(at) : end;
  }
}
