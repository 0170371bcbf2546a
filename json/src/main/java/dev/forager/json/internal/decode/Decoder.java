package dev.forager.json.internal.decode;

import dev.forager.json.internal.syntax.JsonScanner;

/** A node of the tree that is built once from a table's types and then walks every record. */
abstract class Decoder {
  final DecodingState decoding;
  final JsonScanner scanner;

  Decoder(DecodingState decoding) {
    this.decoding = decoding;
    this.scanner = decoding.scanner;
  }

  /**
   * Decodes the value that starts at {@code at} into {@code row}, which is NULL so far. Returns an
   * index as {@link JsonScanner} does.
   */
  abstract int decode(int at, int row);

  /** Takes back the last value decoded. */
  abstract void clear(int row);
}
