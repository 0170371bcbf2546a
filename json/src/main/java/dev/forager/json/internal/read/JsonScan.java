package dev.forager.json.internal.read;

import dev.forager.core.internal.scan.Filter;
import dev.forager.core.internal.scan.Projection;
import dev.forager.json.internal.badrow.BadRowPolicy;
import dev.forager.json.internal.engine.FileRange;
import dev.forager.json.internal.engine.QuerySettings;
import dev.forager.json.internal.engine.ReadLog;
import dev.forager.json.internal.filter.EarlyFilter;
import dev.forager.json.internal.table.JsonTable;

/** What a query wants of a table's files. */
public final class JsonScan {
  /** Stays in a core's own cache between being read and being decoded. */
  private static final int USUAL_BUFFER_BYTES = 256 << 10;

  private static final int BUFFER_BYTES_A_COLUMN = 4 << 10;
  private static final int LARGEST_BUFFER_BYTES = 8 << 20;

  final JsonTable table;
  final Projection projection;
  final QuerySettings settings;
  final EarlyFilter filter;
  final int bufferBytes;

  public JsonScan(JsonTable table, Projection projection, Filter filter, QuerySettings settings) {
    this(table, projection, filter, settings, bufferBytesFor(table));
  }

  public JsonScan(
      JsonTable table,
      Projection projection,
      Filter filter,
      QuerySettings settings,
      int bufferBytes) {
    this.table = table;
    this.projection = BadRowPolicy.of(table, settings).widen(projection);
    this.filter = new EarlyFilter(table, this.projection, filter);
    this.settings = settings;
    this.bufferBytes = bufferBytes;
  }

  /** A batch ends with the buffer, and has a cost for each column however few its rows. */
  private static int bufferBytesFor(JsonTable table) {
    return Math.min(
        LARGEST_BUFFER_BYTES,
        Math.max(USUAL_BUFFER_BYTES, table.columns().size() * BUFFER_BYTES_A_COLUMN));
  }

  /**
   * Prepares to read up to {@code capacity} rows at a time. The file is opened by the first read.
   */
  public SplitReader open(FileRange split, int capacity, ReadLog log) {
    return new SplitReader(split, this, capacity, log);
  }
}
