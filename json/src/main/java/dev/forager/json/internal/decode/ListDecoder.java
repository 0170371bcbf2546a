package dev.forager.json.internal.decode;

import dev.forager.core.internal.column.ListColumn;

/** A decoder whose values have entries. */
abstract class ListDecoder extends ColumnDecoder {
  final ListColumn column;
  private final String path;
  private final int entryBytes;

  ListDecoder(DecodingState decoding, DecodedColumn destination) {
    super(decoding, destination);
    column = (ListColumn) destination.column;
    path = destination.path;
    entryBytes = column.entryBytes();
  }

  final int addEntry(int row) {
    decoding.entries.spend(entryBytes, path);
    return column.addEntry(row);
  }
}
