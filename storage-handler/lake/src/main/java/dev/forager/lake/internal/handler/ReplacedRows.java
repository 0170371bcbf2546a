package dev.forager.lake.internal.handler;

import java.util.List;
import java.util.Map;

/** The stored rows that a statement replaces. */
public final class ReplacedRows {
  private final boolean overwrites;
  private final List<Map<String, String>> emptied;

  ReplacedRows(boolean overwrites, List<Map<String, String>> emptied) {
    this.overwrites = overwrites;
    this.emptied = emptied;
  }

  /** Whether each partition that is written loses its old rows. */
  public boolean overwrites() {
    return overwrites;
  }

  /**
   * The partitions that an OVERWRITE names in full and writes no row to, as text by key. An
   * unpartitioned table is one partition, with no keys.
   */
  public List<Map<String, String>> emptied() {
    return emptied;
  }
}
