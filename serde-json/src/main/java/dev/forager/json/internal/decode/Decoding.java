package dev.forager.json.internal.decode;

import dev.forager.json.internal.bytes.ByteBuilder;
import dev.forager.json.internal.syntax.JsonScanner;

/** What the decoders of one record share. */
final class Decoding {
  final JsonScanner scanner = new JsonScanner();
  final Skipper skipper = new Skipper(scanner);

  /** Holds the values that differ from their source text, until the columns are reset. */
  final ByteBuilder heap = new ByteBuilder();

  final boolean mismatchIsNull;

  /**
   * Set by a decoder whose value does not fit. Decoding goes on, because a duplicate key may yet
   * replace the value and a syntax fault would outrank it.
   */
  Mismatch mismatch;

  Decoding(boolean mismatchIsNull) {
    this.mismatchIsNull = mismatchIsNull;
  }

  Mismatch takeMismatch() {
    Mismatch taken = mismatch;
    if (taken != null) {
      mismatch = null;
    }
    return taken;
  }
}
