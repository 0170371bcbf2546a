package dev.forager.json.internal.decode;

import dev.forager.core.internal.column.Column;

/** Decodes STRUCT. */
final class StructDecoder extends ColumnDecoder {
  private final Column column;
  private final ObjectDecoder fields;

  StructDecoder(DecodingState decoding, DecodedColumn destination, ObjectDecoder fields) {
    super(decoding, destination);
    this.column = destination.column;
    this.fields = fields;
  }

  @Override
  int decode(int at, int row) {
    if (scanner.bytes()[at] != '{') {
      return decodeOther(at);
    }
    column.isNull[row] = false;
    return fields.decode(at, row);
  }
}
