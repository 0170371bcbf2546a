package dev.forager.json.internal.engine;

/** Where a reader reports what it passed over. */
public interface ReadLog {
  void skipped(SkippedRows rows);

  default void cut(CutValues values) {
    warn(values.toString());
  }

  void warn(String message);
}
