package dev.forager.json.internal.badrow;

import dev.forager.core.internal.scan.Projection;
import dev.forager.json.internal.engine.QuerySettings;
import dev.forager.json.internal.table.JsonTable;

/** What becomes of a bad row. */
public enum BadRowPolicy {
  FAIL,
  SKIP,
  KEEP;

  public static BadRowPolicy of(JsonTable table, QuerySettings settings) {
    if (table.badRows().column().isPresent()) {
      return KEEP;
    }
    return table.badRows().skips(settings.skippingFlag()) ? SKIP : FAIL;
  }

  /** Where bad rows do not fail a query, which rows are bad must not depend on what it reads. */
  public Projection widen(Projection read) {
    return this == FAIL ? read : Projection.ALL;
  }
}
