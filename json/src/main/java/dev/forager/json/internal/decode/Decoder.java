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

  /** Whether to read a string as the well-formed JSON in it, which starts at an index. */
  boolean takesEmbedded(int at) {
    return true;
  }

  /** Reads a string as the object or array in it, and passes over any other value. */
  final int decodeEmbeddedOrSkip(int at, char opener, int row) {
    int end = decoding.detours.decodeEmbedded(at, opener, this, row);
    return end == Detours.NOT_EMBEDDED ? scanner.skipValue(at) : end;
  }

  /** Takes back the last value decoded. */
  abstract void clear(int row);
}
