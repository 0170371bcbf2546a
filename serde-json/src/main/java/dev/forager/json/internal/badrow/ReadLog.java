package dev.forager.json.internal.badrow;

/** Where a reader reports what it passed over. */
public interface ReadLog {
  void countDropped(long rows, long bytes);

  void warn(String message);
}
