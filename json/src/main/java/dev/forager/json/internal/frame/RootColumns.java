package dev.forager.json.internal.frame;

import dev.forager.core.internal.bytes.ByteBuilder;
import dev.forager.json.internal.decode.RecordDecoder;
import dev.forager.json.internal.decode.Surroundings;
import dev.forager.json.internal.table.ColumnPlace.Origin;
import java.io.IOException;
import java.util.Optional;

/** Supplies the columns that lie around a root path's records: at {@code ^} and at {@code ~}. */
final class RootColumns {
  private final Optional<Surroundings> ofHolder;
  private final Optional<Surroundings> ofMemberKey;
  private final ByteBuilder keyInArray = new ByteBuilder();
  private HolderScout scout;
  private long loadedHolder = -1;
  private boolean holderIsComplete = true;

  RootColumns(RecordDecoder decoder) {
    ofHolder = decoder.surroundings(Origin.HOLDER);
    ofMemberKey = decoder.surroundings(Origin.MEMBER_KEY);
  }

  void lookAheadWith(HolderScout scout) {
    this.scout = scout;
  }

  void setMemberKey(ByteBuilder quotedKey) {
    if (ofMemberKey.isPresent()) {
      keyInArray.setLength(0);
      keyInArray.append('[');
      keyInArray.append(quotedKey);
      keyInArray.append(']');
      ofMemberKey.get().set(keyInArray);
    }
  }

  /** Returns false if a key that is read may have been lost with the end of that holder. */
  boolean loadHolder(long offset) throws IOException {
    if (ofHolder.isPresent() && loadedHolder != offset) {
      Optional<ByteBuilder> members = scout.membersOf(offset);
      members.ifPresent(ofHolder.get()::set);
      loadedHolder = offset;
      holderIsComplete = members.isPresent();
    }
    return holderIsComplete;
  }
}
