package dev.forager.json.internal.decode;

import dev.forager.core.internal.column.Column;
import dev.forager.core.internal.column.LongColumn;
import dev.forager.core.internal.column.TimestampColumn;
import dev.forager.json.internal.table.TimeFormat;
import dev.forager.json.internal.value.TimeParser;
import dev.forager.json.internal.value.ValueProblem;
import java.util.List;

/** Decodes DATE and both TIMESTAMP types. */
final class TimeDecoder extends ScalarDecoder {
  private final Column column;
  private final TimeParser parser;

  TimeDecoder(DecodingState decoding, DecodedColumn destination, List<TimeFormat> formats) {
    super(decoding, destination);
    column = destination.column;
    parser = new TimeParser(formats);
  }

  @Override
  ValueProblem convert(byte[] text, int from, int to, int row) {
    ValueProblem problem = parser.parse(text, from, to);
    if (problem != null) {
      return problem;
    }
    if (column instanceof TimestampColumn) {
      ((TimestampColumn) column).set(row, parser.epochSecond(), parser.nano());
    } else {
      ((LongColumn) column).set(row, parser.epochDay());
    }
    return null;
  }
}
