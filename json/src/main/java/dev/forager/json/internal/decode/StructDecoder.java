package dev.forager.json.internal.decode;

import dev.forager.core.internal.column.Column;
import java.util.function.IntConsumer;

/** Decodes STRUCT. */
final class StructDecoder extends ColumnDecoder {
  private final Column column;
  private final ObjectDecoder fields;
  private final IntConsumer makeEmpty;

  StructDecoder(DecodingState decoding, DecodedColumn destination, ObjectDecoder fields) {
    super(decoding, destination);
    this.column = destination.column;
    this.fields = fields;
    makeEmpty = row -> column.isNull[row] = false;
  }

  @Override
  int decode(int at, int row) {
    if (scanner.bytes()[at] != '{') {
      return decodeInPlaceOfObject(at, row, makeEmpty);
    }
    column.isNull[row] = false;
    return fields.decode(at, row);
  }
}
