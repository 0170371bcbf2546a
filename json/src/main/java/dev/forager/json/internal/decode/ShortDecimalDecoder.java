package dev.forager.json.internal.decode;

import dev.forager.core.internal.column.LongColumn;
import dev.forager.json.internal.value.DecimalText;
import dev.forager.json.internal.value.PowersOfTen;
import dev.forager.json.internal.value.ValueProblem;

/** Decodes a DECIMAL of up to 18 digits exactly, rounding half up to its scale. */
final class ShortDecimalDecoder extends ScalarDecoder {
  private final LongColumn column;
  private final int precision;
  private final int scale;
  private final PlainNumber plain = new PlainNumber();
  private final DecimalText numeral = new DecimalText();

  ShortDecimalDecoder(DecodingState decoding, DecodedColumn destination) {
    super(decoding, destination);
    column = (LongColumn) destination.column;
    precision = destination.type.precision();
    scale = destination.type.scale();
  }

  @Override
  int decode(int at, int row) {
    int end = plain.read(scanner.bytes(), at);
    int zeros = scale - plain.fractionDigits;
    if (end == PlainNumber.NONE || zeros < 0 || plain.digits >= PowersOfTen.of(precision - zeros)) {
      return super.decode(at, row);
    }
    long unscaled = plain.digits * PowersOfTen.of(zeros);
    column.set(row, plain.negative ? -unscaled : unscaled);
    return end;
  }

  @Override
  ValueProblem convert(byte[] text, int from, int to, int row) {
    if (!numeral.parse(text, from, to)) {
      return notANumber(text, from, to);
    }
    int magnitude = numeral.magnitude();
    if (magnitude > precision - scale) {
      return ValueProblem.OUT_OF_RANGE;
    }
    long unscaled =
        numeral.digits(magnitude - 1, -scale) + (numeral.digit(-scale - 1) >= 5 ? 1 : 0);
    if (unscaled == PowersOfTen.of(precision)) {
      return ValueProblem.OUT_OF_RANGE;
    }
    column.set(row, numeral.isNegative() ? -unscaled : unscaled);
    return null;
  }
}
