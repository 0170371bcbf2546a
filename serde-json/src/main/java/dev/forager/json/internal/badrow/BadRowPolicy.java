package dev.forager.json.internal.badrow;

import dev.forager.json.internal.table.BadRowOptions;
import dev.forager.json.internal.table.BadRowOptions.Skipping;
import dev.forager.json.internal.table.Projection;

/** What becomes of a bad row. */
public enum BadRowPolicy {
  FAIL,
  SKIP,
  KEEP;

  /** Weighs the table's wish against the session's flag, which may be null or anything at all. */
  public static BadRowPolicy of(BadRowOptions table, String flag) {
    if (table.column().isPresent()) {
      return KEEP;
    }
    String setting = flag == null ? "" : flag.trim();
    boolean skips =
        table.skipping() == Skipping.RIGID
            || setting.equalsIgnoreCase("on")
            || (table.skipping() == Skipping.FLEXIBLE && !setting.equalsIgnoreCase("off"));
    return skips ? SKIP : FAIL;
  }

  /** Where bad rows do not fail a query, which rows are bad must not depend on what it reads. */
  public Projection widen(Projection read) {
    return this == FAIL ? read : Projection.ALL;
  }
}
