package dev.forager.json.internal.hive;

import dev.forager.common.internal.hive.DecodedRow;
import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.RecordReader;

/**
 * Presto gives a reader none of its table's properties. It gives them to a SerDe just afterwards,
 * on the same thread, and the reader waits for that.
 */
public final class PrestoRecordReader implements RecordReader<LongWritable, Writable> {
  private static final ThreadLocal<PrestoRecordReader> WAITING = new ThreadLocal<>();

  private final Readers readers;
  private SplitRecordReader rows;

  private PrestoRecordReader(Readers readers) {
    this.readers = readers;
  }

  public static PrestoRecordReader await(Readers readers) {
    PrestoRecordReader reader = new PrestoRecordReader(readers);
    WAITING.set(reader);
    return reader;
  }

  /** Opens the reader that waits on this thread, if one does. */
  public static void supply(HiveTable table) {
    PrestoRecordReader reader = WAITING.get();
    WAITING.remove();
    if (reader != null) {
      reader.rows = reader.readers.forFetch(table);
    }
  }

  /**
   * Before the SerDe exists, Presto asks for a row to throw away for each header line. It gets
   * empty ones.
   */
  @Override
  public boolean next(LongWritable key, Writable value) throws IOException {
    return rows == null || rows.next(key, value);
  }

  @Override
  public LongWritable createKey() {
    return new LongWritable();
  }

  @Override
  public Writable createValue() {
    return new DecodedRow();
  }

  @Override
  public long getPos() {
    return rows == null ? 0 : rows.getPos();
  }

  @Override
  public float getProgress() {
    return rows == null ? 0 : rows.getProgress();
  }

  @Override
  public void close() throws IOException {
    if (rows != null) {
      rows.close();
    }
  }
}
