package dev.forager.json.internal.decode;

/**
 * Bounds the memory that the entries of a record's arrays and maps take in their columns. That can
 * be hundreds of times their text, as for an empty object that is read as a wide struct.
 */
public final class EntryBudget {
  /** Unchecked, since it passes through every decoder and ends the query. */
  public static final class ExceededException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private ExceededException(String path) {
      super(path);
    }

    /** The column that took the last entry. */
    public String path() {
      return getMessage();
    }
  }

  /** A low limit on records' text must not refuse ordinary lists of wide structs. */
  private static final int SMALLEST_LIMIT = 64 << 20;

  private final int limit;
  private long spent;
  private long ceiling;

  EntryBudget(int maxRecordBytes) {
    limit = Math.max(SMALLEST_LIMIT, maxRecordBytes);
  }

  public int limit() {
    return limit;
  }

  /** By all records so far. */
  public long spent() {
    return spent;
  }

  void startRecord() {
    ceiling = spent + limit;
  }

  void spend(int bytes, String path) {
    spent += bytes;
    if (spent > ceiling) {
      throw new ExceededException(path);
    }
  }

  /** For a value that is decoded again. */
  void refundDownTo(long earlier) {
    spent = earlier;
  }
}
