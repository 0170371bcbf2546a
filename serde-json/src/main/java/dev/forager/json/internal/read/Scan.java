package dev.forager.json.internal.read;

import dev.forager.json.internal.badrow.QuerySettings;
import dev.forager.json.internal.table.JsonTable;
import dev.forager.json.internal.table.Projection;

/** What a query wants of a table's files. */
public final class Scan {
  private static final int DEFAULT_BUFFER_BYTES = 512 << 10;

  final JsonTable table;
  final Projection projection;
  final QuerySettings settings;
  final int bufferBytes;

  public Scan(JsonTable table, Projection projection, QuerySettings settings) {
    this(table, projection, settings, DEFAULT_BUFFER_BYTES);
  }

  public Scan(JsonTable table, Projection projection, QuerySettings settings, int bufferBytes) {
    this.table = table;
    this.projection = settings.policyFor(table).widen(projection);
    this.settings = settings;
    this.bufferBytes = bufferBytes;
  }

  public JsonTable table() {
    return table;
  }
}
