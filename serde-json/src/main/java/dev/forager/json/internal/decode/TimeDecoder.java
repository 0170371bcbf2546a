package dev.forager.json.internal.decode;

import dev.forager.json.internal.column.Column;
import dev.forager.json.internal.column.LongColumn;
import dev.forager.json.internal.column.TimestampColumn;
import dev.forager.json.internal.table.TimeFormat;
import dev.forager.json.internal.value.Problem;
import dev.forager.json.internal.value.TimeParser;
import java.util.List;

/** Decodes DATE and both TIMESTAMP types. */
final class TimeDecoder extends ScalarDecoder {
  private final Column column;
  private final TimeParser parser;

  TimeDecoder(Decoding decoding, Destination destination, List<TimeFormat> formats) {
    super(decoding, destination);
    column = destination.column;
    parser = new TimeParser(formats);
  }

  @Override
  Problem convert(byte[] text, int from, int to, int row) {
    Problem problem = parser.parse(text, from, to);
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
