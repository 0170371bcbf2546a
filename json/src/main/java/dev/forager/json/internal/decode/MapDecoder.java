package dev.forager.json.internal.decode;

import dev.forager.core.internal.column.ScalarColumn;
import dev.forager.json.internal.syntax.SyntaxFault;
import dev.forager.json.internal.value.ValueProblem;
import java.util.function.IntConsumer;

/** Decodes MAP. Of keys that are equal once converted, the last wins. */
class MapDecoder extends ListDecoder {
  private final ScalarColumn keys;
  private final Decoder key;
  private final Decoder value;
  private final RepeatedKeys repeats;
  private final IntConsumer makeEmpty = column::begin;

  MapDecoder(DecodingState decoding, DecodedColumn destination, Decoder key, Decoder value) {
    super(decoding, destination);
    this.keys = (ScalarColumn) column.parts[0];
    this.key = key;
    this.value = value;
    this.repeats = new RepeatedKeys(keys);
  }

  @Override
  int decode(int at, int row) {
    if (scanner.bytes()[at] != '{') {
      return decodeInPlaceOfObject(at, row, makeEmpty);
    }
    int first = column.entries;
    long spent = decoding.entries.spent();
    int cuts = decoding.cuts;
    int end = decodeEntries(at, row, false);
    if (end >= 0 && repeats.findIn(first, column.entries)) {
      column.clear(row);
      decoding.mismatch = null;
      decoding.cuts = cuts;
      decoding.entries.refundDownTo(spent);
      return decodeEntries(at, row, true);
    }
    return end;
  }

  /** Takes the index of a key. It may be true only where the member is known to be well-formed. */
  boolean leavesOut(int at) {
    return false;
  }

  private int decodeEntries(int from, int row, boolean dropsRepeats) {
    byte[] bytes = scanner.bytes();
    if (!scanner.enter()) {
      return scanner.fail(SyntaxFault.DEPTH, from);
    }
    column.begin(row);
    int at = scanner.skipSpace(from + 1);
    if (bytes[at] == '}') {
      return scanner.leave(at);
    }
    TypeMismatch first = null;
    boolean keysFit = true;
    int index = 0;
    while (true) {
      if (leavesOut(at) || (dropsRepeats && repeats.isReplaced(index++))) {
        at = scanner.skipValue(scanner.skipKey(at));
      } else {
        int entry = addEntry(row);
        at = decodeEntry(at, entry);
        keysFit &= !keys.isNull[entry];
      }
      if (at < 0) {
        return at;
      }
      TypeMismatch mismatch = decoding.takeMismatch();
      first = first != null ? first : mismatch;
      at = scanner.skipSpace(at);
      if (bytes[at] != ',') {
        break;
      }
      at = scanner.skipSpace(at + 1);
    }
    if (first != null) {
      decoding.mismatch = first;
    }
    if (!keysFit) {
      // A key cannot be NULL, so the innermost value that can is the map.
      column.clear(row);
    }
    return scanner.closeObject(at);
  }

  private int decodeEntry(int at, int entry) {
    if (scanner.bytes()[at] != '"') {
      return scanner.fail(SyntaxFault.KEY, at);
    }
    int keyEnd = key.decode(at, entry);
    int start = keyEnd < 0 ? keyEnd : scanner.skipColon(keyEnd);
    if (start < 0) {
      return start;
    }
    if (!keys.isNull[entry]) {
      return value.decode(start, entry);
    }
    if (decoding.mismatch == null) {
      report(ValueProblem.EMPTY_KEY, at, keyEnd);
    }
    return scanner.skipValue(start);
  }
}
