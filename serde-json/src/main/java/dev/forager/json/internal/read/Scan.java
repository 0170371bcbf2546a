package dev.forager.json.internal.read;

import dev.forager.json.internal.badrow.QuerySettings;
import dev.forager.json.internal.table.JsonTable;
import dev.forager.json.internal.table.Projection;

/** What a query wants of a table's files. */
public final class Scan {
  /** Stays in a core's own cache between being read and being decoded. */
  private static final int USUAL_BUFFER_BYTES = 256 << 10;

  private static final int BUFFER_BYTES_A_COLUMN = 4 << 10;
  private static final int LARGEST_BUFFER_BYTES = 8 << 20;

  final JsonTable table;
  final Projection projection;
  final QuerySettings settings;
  final int bufferBytes;

  public Scan(JsonTable table, Projection projection, QuerySettings settings) {
    this(table, projection, settings, bufferBytesFor(table));
  }

  public Scan(JsonTable table, Projection projection, QuerySettings settings, int bufferBytes) {
    this.table = table;
    this.projection = settings.policyFor(table).widen(projection);
    this.settings = settings;
    this.bufferBytes = bufferBytes;
  }

  /** A batch ends with the buffer, and has a cost for each column however few its rows. */
  private static int bufferBytesFor(JsonTable table) {
    return Math.min(
        LARGEST_BUFFER_BYTES,
        Math.max(USUAL_BUFFER_BYTES, table.columns().size() * BUFFER_BYTES_A_COLUMN));
  }
}
