package dev.forager.json.internal.decode;

import dev.forager.core.internal.column.Column;
import dev.forager.core.internal.type.ColumnType;

/** A column or a part of one, as a decoder fills it and a message names it. */
final class DecodedColumn {
  final String path;
  final ColumnType type;
  final Column column;

  DecodedColumn(String path, Column column) {
    this.path = path;
    this.type = column.type();
    this.column = column;
  }

  /** A struct's field, an array's element, or a map's key or value. */
  DecodedColumn part(int index, String suffix) {
    return new DecodedColumn(path + suffix, column.parts[index]);
  }
}
