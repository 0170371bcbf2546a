package dev.forager.json.internal.hive;

import dev.forager.common.internal.rows.BatchRecordReader;
import dev.forager.common.internal.rows.EngineValues;
import dev.forager.common.internal.rows.VectorizedBatches;
import dev.forager.json.internal.read.SplitReader;
import java.io.IOException;
import java.util.Optional;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Writable;

/** Reads a split of a JSON file through Hadoop's interface. The key is a position in the file. */
public class JsonRecordReader extends BatchRecordReader<LongWritable> {
  private final SplitReader reader;

  public JsonRecordReader(SplitReader reader, Optional<VectorizedBatches> vectorized) {
    this(reader, vectorized, EngineValues.standard());
  }

  JsonRecordReader(
      SplitReader reader, Optional<VectorizedBatches> vectorized, EngineValues engine) {
    super(reader, reader.batch(), vectorized, engine);
    this.reader = reader;
  }

  @Override
  public boolean next(LongWritable key, Writable value) throws IOException {
    boolean found = super.next(key, value);
    if (found) {
      key.set(reader.positionOfLastRow());
    }
    return found;
  }

  @Override
  public final LongWritable createKey() {
    return new LongWritable();
  }

  @Override
  public long getPos() {
    return reader.position();
  }

  @Override
  public final float getProgress() {
    return reader.progress();
  }
}
