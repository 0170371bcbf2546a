package dev.forager.json.internal.decode;

import dev.forager.core.internal.column.Column;
import dev.forager.core.internal.column.LongColumn;
import dev.forager.core.internal.column.TimestampColumn;
import dev.forager.json.internal.value.TimeParser;
import dev.forager.json.internal.value.ValueProblem;

/** Decodes DATE and both TIMESTAMP types. */
final class TimeDecoder extends ScalarDecoder {
  private final Column column;
  private final TimeParser parser;
  private boolean quoted;

  TimeDecoder(DecodingState decoding, DecodedColumn destination, TimeParser parser) {
    super(decoding, destination);
    column = destination.column;
    this.parser = parser;
  }

  @Override
  int decode(int at, int row) {
    byte[] bytes = scanner.bytes();
    quoted = bytes[at] == '"';
    int end = quoted ? parser.parseUsual(bytes, at + 1) : TimeParser.UNUSUAL;
    if (end != TimeParser.UNUSUAL) {
      store(row);
      return end + 1;
    }
    return super.decode(at, row);
  }

  @Override
  ValueProblem convert(byte[] text, int from, int to, int row) {
    ValueProblem problem =
        !quoted && decoding.detours.isTyped(from)
            ? parser.parseMillis(text, from, to)
            : parser.parse(text, from, to, quoted);
    if (problem == null) {
      store(row);
    }
    return problem;
  }

  private void store(int row) {
    if (column instanceof TimestampColumn) {
      ((TimestampColumn) column).set(row, parser.epochSecond(), parser.nano());
    } else {
      ((LongColumn) column).set(row, parser.epochDay());
    }
  }
}
