package dev.forager.json.internal.decode;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import ch.randelshofer.fastdoubleparser.JavaFloatParser;
import dev.forager.core.internal.bytes.ByteWords;
import dev.forager.core.internal.column.DoubleColumn;
import dev.forager.core.internal.type.ColumnType;
import dev.forager.json.internal.syntax.JsonLiteral;
import dev.forager.json.internal.value.DecimalText;
import dev.forager.json.internal.value.PowersOfTen;
import dev.forager.json.internal.value.ValueProblem;

/** Decodes FLOAT and DOUBLE, correctly rounded. */
final class FloatingDecoder extends ScalarDecoder {
  private static final int LARGEST_EXACT_FLOAT_POWER = 10;

  private final DoubleColumn column;
  private final boolean single;
  private final PlainNumber plain = new PlainNumber();
  private final DecimalText numeral = new DecimalText();

  FloatingDecoder(DecodingState decoding, DecodedColumn destination) {
    super(decoding, destination);
    column = (DoubleColumn) destination.column;
    single = destination.type.kind() == ColumnType.Kind.FLOAT;
  }

  @Override
  int decode(int at, int row) {
    byte[] bytes = scanner.bytes();
    int end = plain.read(bytes, at);
    if (end != PlainNumber.NONE) {
      column.set(row, dividesExactly() ? divide() : parse(bytes, at, end));
      return end;
    }
    if (JsonLiteral.NAN.starts(ByteWords.at(bytes, at))) {
      column.set(row, Double.NaN);
      return scanner.skipValue(at);
    }
    return super.decode(at, row);
  }

  /** One division of two exact operands is correctly rounded. */
  private boolean dividesExactly() {
    return single
        ? plain.digits <= 1L << 24 && plain.fractionDigits <= LARGEST_EXACT_FLOAT_POWER
        : plain.digits <= 1L << 53;
  }

  private double divide() {
    long divisor = PowersOfTen.of(plain.fractionDigits);
    double size =
        single ? (float) plain.digits / (float) divisor : (double) plain.digits / (double) divisor;
    return plain.negative ? -size : size;
  }

  private double parse(byte[] text, int from, int to) {
    return single
        ? JavaFloatParser.parseFloat(text, from, to - from)
        : JavaDoubleParser.parseDouble(text, from, to - from);
  }

  @Override
  ValueProblem convert(byte[] text, int from, int to, int row) {
    boolean finite = numeral.parse(text, from, to);
    if (!finite
        && !JsonLiteral.NAN.is(text, from, to)
        && !JsonLiteral.INFINITY.is(text, text[from] == '-' ? from + 1 : from, to)) {
      return notANumber(text, from, to);
    }
    double value = parse(text, from, to);
    if (finite && Double.isInfinite(value)) {
      return ValueProblem.OUT_OF_RANGE;
    }
    column.set(row, value);
    return null;
  }
}
