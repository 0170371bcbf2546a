package dev.forager.json.internal.decode;

import dev.forager.json.internal.syntax.SyntaxFault;

/** Decodes ARRAY. Any other value becomes an array of one. */
final class ArrayDecoder extends ListDecoder {
  private final Decoder element;

  ArrayDecoder(DecodingState decoding, DecodedColumn destination, Decoder element) {
    super(decoding, destination);
    this.element = element;
  }

  @Override
  int decode(int from, int row) {
    byte[] bytes = scanner.bytes();
    if (meansNull(bytes, from)) {
      return scanner.skipValue(from);
    }
    column.begin(row);
    if (bytes[from] != '[') {
      return element.decode(from, addEntry(row));
    }
    if (!scanner.enter()) {
      return scanner.fail(SyntaxFault.DEPTH, from);
    }
    int at = scanner.skipSpace(from + 1);
    if (bytes[at] == ']') {
      return scanner.leave(at);
    }
    while (true) {
      at = decoding.mismatch == null ? element.decode(at, addEntry(row)) : scanner.skipValue(at);
      if (at < 0) {
        return at;
      }
      at = scanner.skipSpace(at);
      if (bytes[at] != ',') {
        return scanner.closeArray(at);
      }
      at = scanner.skipSpace(at + 1);
    }
  }
}
