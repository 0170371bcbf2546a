package dev.forager.json.internal.decode;

import dev.forager.core.internal.bytes.ByteBuilder;
import dev.forager.json.internal.syntax.JsonScanner;
import dev.forager.json.internal.table.JsonTable;

/** What the decoders of one record share. */
final class DecodingState {
  final JsonScanner scanner = new JsonScanner();
  final ValueSkipper skipper = new ValueSkipper(scanner);

  /** Holds the values that differ from their source text. */
  final ByteBuilder heap;

  final EntryBudget entries;
  final boolean mismatchIsNull;
  final boolean refusesCuts;
  final Detours detours;

  /**
   * Set by a decoder whose value does not fit. Decoding goes on, because a duplicate key may yet
   * replace the value and a syntax fault would outrank it.
   */
  TypeMismatch mismatch;

  /** How many values of this record have been cut, and in which column the last was. */
  int cuts;

  String lastCut;

  DecodingState(ByteBuilder heap, JsonTable table) {
    this.heap = heap;
    entries = new EntryBudget(table.files().maxRecordBytes());
    mismatchIsNull = table.mismatchIsNull();
    refusesCuts = table.refusesCuts();
    detours = new Detours(this, table);
  }

  void startRecord() {
    entries.startRecord();
    cuts = 0;
  }

  TypeMismatch takeMismatch() {
    TypeMismatch taken = mismatch;
    if (taken != null) {
      mismatch = null;
    }
    return taken;
  }
}
