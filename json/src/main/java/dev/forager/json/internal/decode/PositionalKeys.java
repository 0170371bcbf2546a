package dev.forager.json.internal.decode;

import java.util.ArrayList;
import java.util.List;

/**
 * Fills columns from {@code _col0}, {@code _col1} and so on. Their values wait for the record's
 * end, since a named key anywhere in it wins.
 */
final class PositionalKeys {
  private static final int ABSENT = -1;

  private final DecodingState decoding;
  private final List<Bookmark> found = new ArrayList<>();

  PositionalKeys(DecodingState decoding) {
    this.decoding = decoding;
  }

  static String keyOf(int position) {
    return "_col" + position;
  }

  /** The member for the positional key of a column, whose named key is {@code named}. */
  KeyHandler member(Decoder column, KeyHandler named) {
    return new KeyHandler(new Bookmark(column, named));
  }

  boolean anyFound() {
    return !found.isEmpty();
  }

  /** Decodes the waiting values of a record whose syntax is good. */
  void decodeFound(ObjectDecoder record, int row) {
    decoding.scanner.enter();
    for (Bookmark bookmark : found) {
      if (decoding.mismatch == null && !record.saw(bookmark.named)) {
        bookmark.column.decode(bookmark.at, row);
      }
    }
    decoding.scanner.leave(0);
  }

  void forget() {
    for (Bookmark bookmark : found) {
      bookmark.at = ABSENT;
    }
    found.clear();
  }

  private final class Bookmark extends Decoder {
    private final Decoder column;
    private final KeyHandler named;
    private int at = ABSENT;

    Bookmark(Decoder column, KeyHandler named) {
      super(PositionalKeys.this.decoding);
      this.column = column;
      this.named = named;
    }

    @Override
    int decode(int value, int row) {
      if (at == ABSENT) {
        found.add(this);
      }
      at = value;
      return scanner.skipValue(value);
    }

    @Override
    void clear(int row) {
      // Nothing is written before the record ends.
    }
  }
}
