package dev.forager.json.internal.engine;

/** Where a reader reports what it passed over. */
public interface ReadLog {
  void skipped(SkippedRows rows);

  void warn(String message);
}
