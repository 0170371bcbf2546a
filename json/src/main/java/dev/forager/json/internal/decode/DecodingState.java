package dev.forager.json.internal.decode;

import dev.forager.core.internal.bytes.ByteBuilder;
import dev.forager.json.internal.syntax.JsonScanner;

/** What the decoders of one record share. */
final class DecodingState {
  final JsonScanner scanner = new JsonScanner();
  final ValueSkipper skipper = new ValueSkipper(scanner);

  /** Holds the values that differ from their source text. */
  final ByteBuilder heap;

  final EntryBudget entries;
  final boolean mismatchIsNull;

  /**
   * Set by a decoder whose value does not fit. Decoding goes on, because a duplicate key may yet
   * replace the value and a syntax fault would outrank it.
   */
  TypeMismatch mismatch;

  DecodingState(ByteBuilder heap, EntryBudget entries, boolean mismatchIsNull) {
    this.entries = entries;
    this.heap = heap;
    this.mismatchIsNull = mismatchIsNull;
  }

  TypeMismatch takeMismatch() {
    TypeMismatch taken = mismatch;
    if (taken != null) {
      mismatch = null;
    }
    return taken;
  }
}
