package dev.forager.json.internal.hive;

import dev.forager.common.internal.rows.CarriedRow;
import dev.forager.common.internal.scan.TableLookup;
import dev.forager.json.internal.engine.FileRange;
import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.RecordReader;
import org.apache.hadoop.mapred.Reporter;

/** Waits for its table, which Presto names only after it has opened the reader. */
public final class PrestoRecordReader implements RecordReader<LongWritable, Writable> {
  private JsonRecordReader rows;

  public PrestoRecordReader(FileRange split, JobConf job, Reporter reporter) {
    TableLookup.inPresto(job, scan -> rows = HiveSplitReader.open(scan, split, job, reporter));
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
    return new CarriedRow();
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
