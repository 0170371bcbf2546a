package dev.forager.json.internal.decode;

import dev.forager.core.internal.column.BytesColumn;
import dev.forager.json.internal.value.DecimalText;
import dev.forager.json.internal.value.ValueProblem;

/** Decodes a DECIMAL of more than 18 digits exactly, rounding half up to its scale. */
final class LongDecimalDecoder extends ScalarDecoder {
  private final BytesColumn column;
  private final int wholeDigits;
  private final int scale;
  private final DecimalText numeral = new DecimalText();

  LongDecimalDecoder(DecodingState decoding, DecodedColumn destination) {
    super(decoding, destination);
    column = (BytesColumn) destination.column;
    scale = destination.type.scale();
    wholeDigits = destination.type.precision() - scale;
  }

  @Override
  ValueProblem convert(byte[] text, int from, int to, int row) {
    if (!numeral.parse(text, from, to)) {
      return notANumber(text, from, to);
    }
    int magnitude = numeral.magnitude();
    if (magnitude > wholeDigits) {
      return ValueProblem.OUT_OF_RANGE;
    }
    // One spare digit takes the carry of rounding, where the type has room for it.
    int count = Math.min(magnitude + 1, wholeDigits) + scale;
    int start = decoding.heap.length();
    byte[] heap = decoding.heap.reserve(count + 1);
    int carry = numeral.digit(-scale - 1) >= 5 ? 1 : 0;
    for (int i = 0; i < count; i++) {
      int sum = numeral.digit(i - scale) + carry;
      heap[start + count - i] = (byte) ('0' + sum % 10);
      carry = sum / 10;
    }
    if (carry > 0) {
      return ValueProblem.OUT_OF_RANGE;
    }
    heap[start] = (byte) (numeral.isNegative() ? '-' : '+');
    decoding.heap.setLength(start + count + 1);
    column.set(row, heap, start, start + count + 1);
    return null;
  }
}
