package dev.forager.json.internal.hive;

import dev.forager.json.internal.read.SplitReader;
import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.RecordReader;

/**
 * What the readers of rows, batches and records have in common. The key is a position in the file.
 */
public abstract class SplitRecordReader implements RecordReader<LongWritable, Writable> {
  private final SplitReader reader;

  protected SplitRecordReader(SplitReader reader) {
    this.reader = reader;
  }

  /** Puts the rows that have just been read into {@code value}. */
  protected abstract void deliver(int rows, Writable value) throws IOException;

  @Override
  public final boolean next(LongWritable key, Writable value) throws IOException {
    int rows = reader.read();
    if (rows > 0) {
      key.set(reader.positionOfLastRow());
      deliver(rows, value);
    }
    return rows > 0;
  }

  @Override
  public final LongWritable createKey() {
    return new LongWritable();
  }

  @Override
  public final long getPos() {
    return reader.position();
  }

  @Override
  public final float getProgress() {
    return reader.progress();
  }

  @Override
  public final void close() throws IOException {
    reader.close();
  }
}
