package dev.forager.json.internal.decode;

import dev.forager.json.internal.syntax.SyntaxFault;

/**
 * Follows paths by index into an array, which a string may hold. In any other value, all indexes
 * are missing.
 */
final class IndexDecoder extends Decoder {
  private final Decoder[] byIndex;

  /** Takes null for each index that no path names. */
  IndexDecoder(DecodingState decoding, Decoder[] byIndex) {
    super(decoding);
    this.byIndex = byIndex;
  }

  @Override
  int decode(int from, int row) {
    byte[] bytes = scanner.bytes();
    if (bytes[from] != '[') {
      return decodeEmbeddedOrSkip(from, '[', row);
    }
    if (!scanner.enter()) {
      return scanner.fail(SyntaxFault.DEPTH, from);
    }
    int at = scanner.skipSpace(from + 1);
    if (bytes[at] == ']') {
      return scanner.leave(at);
    }
    for (int index = 0; ; index++) {
      boolean wanted =
          index < byIndex.length && byIndex[index] != null && decoding.mismatch == null;
      at = wanted ? byIndex[index].decode(at, row) : scanner.skipValue(at);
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

  @Override
  void clear(int row) {
    for (Decoder decoder : byIndex) {
      if (decoder != null) {
        decoder.clear(row);
      }
    }
  }
}
