package dev.forager.json.internal.filter;

import dev.forager.core.internal.column.Batch;
import dev.forager.core.internal.scan.Projection;
import dev.forager.json.internal.decode.RecordDecoder;
import dev.forager.json.internal.table.JsonTable;
import java.util.Collections;
import java.util.function.Predicate;

/**
 * Passes over a record that fails a filter, having checked its syntax and converted only the
 * filter's columns. A record that passes is then read a second time, so the sieve rests while many
 * do.
 */
public final class RecordSieve {
  public static final int MAY_PASS = -1;

  /** Reading one record twice costs about as much as is saved on this many that fail. */
  private static final int COST_OF_A_PASS = 8;

  private static final int MOST_SAVINGS = 256;
  private static final int RECORDS_OF_REST = 4096;

  private final RecordDecoder decoder;
  private final Predicate<Batch> passes;
  private int savings = MOST_SAVINGS / 2;
  private int restingFor;

  RecordSieve(JsonTable table, RowTest test) {
    decoder =
        new RecordDecoder(
            table, Projection.of(table.row(), test.columns, Collections.emptyList()), 1);
    passes = test.passes;
  }

  /** As {@link #skip}, unless it rests. */
  public int skipIfWorthwhile(byte[] bytes, int from, int limit, boolean maySpanLines) {
    if (restingFor > 0) {
      restingFor--;
      return MAY_PASS;
    }
    int end = skip(bytes, from, limit, maySpanLines);
    savings = end == MAY_PASS ? savings - COST_OF_A_PASS : Math.min(savings + 1, MOST_SAVINGS);
    if (savings < 0) {
      restingFor = RECORDS_OF_REST;
      savings = MOST_SAVINGS / 2;
    }
    return end;
  }

  /**
   * Returns the end of a record that fails the filter. One that is bad as far as it was read may
   * pass.
   */
  public int skip(byte[] bytes, int from, int limit, boolean maySpanLines) {
    Batch row = decoder.batch();
    row.clear(0);
    row.heap().setLength(0);
    decoder.scanner().start(bytes, limit, maySpanLines);
    int end = decoder.decode(from, 0);
    return decoder.takeMismatch() != null || end < 0 || passes.test(row) ? MAY_PASS : end;
  }
}
