package dev.forager.json.internal.frame;

import static java.util.stream.Collectors.toSet;

import dev.forager.core.internal.bytes.ByteBuilder;
import dev.forager.json.internal.table.ColumnPlace.Origin;
import dev.forager.json.internal.table.JsonTable;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/** Gathers, from the object that holds the records, the members that columns read. */
final class HolderMembers {
  private final Set<String> wanted;
  private final Set<String> missing = new HashSet<>();
  private final ByteBuilder object = new ByteBuilder();
  private long openedAt = -1;
  private long closedHolder = -1;
  private boolean isComplete;

  HolderMembers(JsonTable table) {
    wanted =
        table.columnsFrom(Origin.HOLDER).stream()
            .map(column -> table.keys().canonical(table.placeOf(column).steps().get(0).key()))
            .collect(toSet());
  }

  void open(long offset) {
    openedAt = offset;
    missing.addAll(wanted);
    object.setLength(0);
    object.append('{');
  }

  void offer(String canonicalKey, ByteBuilder quotedKey, ReadBuffer window, int from, int to)
      throws UnframableException {
    if (wanted.contains(canonicalKey)) {
      window.checkLength(object.length() + to - from);
      missing.remove(canonicalKey);
      if (object.length() > 1) {
        object.append(',');
      }
      object.append(quotedKey);
      object.append(':');
      object.append(window.bytes, from, to);
    }
  }

  void close(boolean reachedEnd) {
    object.append('}');
    closedHolder = openedAt;
    isComplete = reachedEnd || missing.isEmpty();
  }

  /** The offset of the holder that closed last. */
  long closedHolder() {
    return closedHolder;
  }

  /** Empty if a key may have been lost with the holder's end. */
  Optional<ByteBuilder> asObject() {
    return isComplete ? Optional.of(object) : Optional.empty();
  }
}
