package dev.forager.json.internal.decode;

import dev.forager.json.internal.table.KeyMapping;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** Gathers the members of a well-formed record that no column takes. */
final class RestDecoder extends MapDecoder {
  private final KeyTable takenKeys;
  private final KeySpelling previous = new KeySpelling(new byte[0], 0, 0, null, true);

  /** Takes the other columns' keys in canonical form. */
  RestDecoder(DecodingState decoding, DecodedColumn to, KeyMapping mapping, Set<String> taken) {
    super(
        decoding,
        to,
        new TextDecoder(decoding, to.part(0, ".key")),
        new TextDecoder(decoding, to.part(1, ".value")));
    Map<String, KeyHandler> members = new HashMap<>();
    taken.forEach(key -> members.put(key, new KeyHandler(null)));
    takenKeys = new KeyTable(scanner, mapping, members);
  }

  @Override
  int decode(int at, int row) {
    if (scanner.bytes()[at] == '{') {
      return super.decode(at, row);
    }
    column.begin(row);
    return scanner.skipValue(at);
  }

  @Override
  boolean leavesOut(int at) {
    return takenKeys.find(scanner.bytes(), at, at, scanner.skipString(at), previous).member != null;
  }
}
