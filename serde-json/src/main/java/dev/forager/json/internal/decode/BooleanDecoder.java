package dev.forager.json.internal.decode;

import dev.forager.json.internal.bytes.Words;
import dev.forager.json.internal.column.LongColumn;
import dev.forager.json.internal.syntax.Literal;
import dev.forager.json.internal.value.Problem;

/** Decodes {@code true}, {@code false}, {@code 1} and {@code 0}. */
final class BooleanDecoder extends ScalarDecoder {
  private final LongColumn column;

  BooleanDecoder(Decoding decoding, Destination destination) {
    super(decoding, destination);
    column = (LongColumn) destination.column;
  }

  @Override
  int decode(int at, int row) {
    long word = Words.at(scanner.bytes(), at);
    if (Literal.TRUE.starts(word)) {
      column.set(row, 1);
      return at + 4;
    }
    if (Literal.FALSE.starts(word)) {
      column.set(row, 0);
      return at + 5;
    }
    return super.decode(at, row);
  }

  @Override
  Problem convert(byte[] text, int from, int to, int row) {
    if (to - from == 1 && (text[from] == '0' || text[from] == '1')) {
      column.set(row, text[from] - '0');
    } else if (Literal.TRUE.isIgnoringCase(text, from, to)) {
      column.set(row, 1);
    } else if (Literal.FALSE.isIgnoringCase(text, from, to)) {
      column.set(row, 0);
    } else {
      return Problem.WRONG_KIND;
    }
    return null;
  }
}
