package dev.forager.json.internal.decode;

import dev.forager.core.internal.bytes.ByteWords;
import dev.forager.core.internal.column.LongColumn;
import dev.forager.json.internal.syntax.JsonLiteral;
import dev.forager.json.internal.value.ValueProblem;

/** Decodes {@code true}, {@code false}, {@code 1} and {@code 0}. */
final class BooleanDecoder extends ScalarDecoder {
  private final LongColumn column;

  BooleanDecoder(DecodingState decoding, DecodedColumn destination) {
    super(decoding, destination);
    column = (LongColumn) destination.column;
  }

  @Override
  int decode(int at, int row) {
    long word = ByteWords.at(scanner.bytes(), at);
    if (JsonLiteral.TRUE.starts(word)) {
      column.set(row, 1);
      return at + 4;
    }
    if (JsonLiteral.FALSE.starts(word)) {
      column.set(row, 0);
      return at + 5;
    }
    return super.decode(at, row);
  }

  @Override
  ValueProblem convert(byte[] text, int from, int to, int row) {
    if (to - from == 1 && (text[from] == '0' || text[from] == '1')) {
      column.set(row, text[from] - '0');
    } else if (JsonLiteral.TRUE.isIgnoringCase(text, from, to)) {
      column.set(row, 1);
    } else if (JsonLiteral.FALSE.isIgnoringCase(text, from, to)) {
      column.set(row, 0);
    } else {
      return ValueProblem.WRONG_KIND;
    }
    return null;
  }
}
