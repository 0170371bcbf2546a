package dev.forager.json.internal.decode;

import dev.forager.json.internal.column.Column;
import dev.forager.json.internal.table.Type;

/** A column or a part of one, as a decoder fills it and a message names it. */
final class Destination {
  final String path;
  final Type type;
  final Column column;

  Destination(String path, Type type, Column column) {
    this.path = path;
    this.type = type;
    this.column = column;
  }
}
