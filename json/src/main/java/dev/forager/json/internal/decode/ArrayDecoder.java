package dev.forager.json.internal.decode;

import dev.forager.json.internal.syntax.SyntaxFault;

/** Decodes ARRAY. Any value that does not stand in for one becomes an array of one. */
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
    if (bytes[from] != '[') {
      return decodeInPlaceOfArray(from, row);
    }
    column.begin(row);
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

  private int decodeInPlaceOfArray(int at, int row) {
    int end = decoding.detours.decodeEmbedded(at, '[', this, row);
    if (end != Detours.NOT_EMBEDDED) {
      return end;
    }
    column.begin(row);
    end = skipEmpty(at, '{');
    return end == NOT_EMPTY ? element.decode(at, addEntry(row)) : end;
  }

  /** A text such as "[404]" is more likely a text than an array. */
  @Override
  boolean takesEmbedded(int from) {
    byte[] bytes = scanner.bytes();
    int at = scanner.skipSpace(from + 1);
    while (bytes[at] == '"' || bytes[at] == ',') {
      at = scanner.skipSpace(bytes[at] == '"' ? scanner.skipString(at) : at + 1);
    }
    return bytes[at] == ']' || !column.parts[0].type().isText();
  }
}
