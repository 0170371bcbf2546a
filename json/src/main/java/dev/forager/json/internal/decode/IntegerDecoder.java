package dev.forager.json.internal.decode;

import dev.forager.core.internal.column.LongColumn;
import dev.forager.json.internal.value.DecimalText;
import dev.forager.json.internal.value.ValueProblem;

/** Decodes the four integer types, cutting any fraction toward zero. */
final class IntegerDecoder extends ScalarDecoder {
  private static final int MAX_DIGITS = 19;

  private final LongColumn column;
  private final long max;
  private final PlainNumber plain = new PlainNumber();
  private final DecimalText numeral = new DecimalText();

  IntegerDecoder(DecodingState decoding, DecodedColumn destination, long max) {
    super(decoding, destination);
    this.column = (LongColumn) destination.column;
    this.max = max;
  }

  @Override
  int decode(int at, int row) {
    int end = plain.read(scanner.bytes(), at);
    if (end == PlainNumber.NONE || plain.fractionDigits > 0 || plain.digits > max) {
      return super.decode(at, row);
    }
    column.set(row, plain.negative ? -plain.digits : plain.digits);
    return end;
  }

  @Override
  ValueProblem convert(byte[] text, int from, int to, int row) {
    if (!numeral.parse(text, from, to)) {
      return notANumber(text, from, to);
    }
    int magnitude = numeral.magnitude();
    if (magnitude > MAX_DIGITS) {
      return ValueProblem.OUT_OF_RANGE;
    }
    long size = numeral.digits(magnitude - 1, 0);
    if (Long.compareUnsigned(size, numeral.isNegative() ? max + 1 : max) > 0) {
      return ValueProblem.OUT_OF_RANGE;
    }
    column.set(row, numeral.isNegative() ? -size : size);
    return numeral.hasFraction() ? ValueProblem.FRACTION_CUT : null;
  }
}
