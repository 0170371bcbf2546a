package dev.forager.json.internal.hive;

import dev.forager.common.internal.hive.HiveVersion;
import dev.forager.common.internal.rows.CarriedRow;
import dev.forager.common.internal.scan.HiveScan;
import dev.forager.common.internal.scan.TableLookup;
import java.io.IOException;
import java.util.function.Function;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.RecordReader;

/** Waits for its table, which Presto and Spark name only after they have opened the reader. */
public final class WaitingRecordReader implements RecordReader<LongWritable, Writable> {
  private JsonRecordReader rows;

  public WaitingRecordReader(JobConf job, Function<HiveScan, JsonRecordReader> open) {
    TableLookup.awaitSerDe(job, scan -> rows = open.apply(scan));
  }

  /**
   * Before the SerDe exists, Presto asks for a row to throw away for each header line. It gets
   * empty ones.
   */
  @Override
  public boolean next(LongWritable key, Writable value) throws IOException {
    return HiveVersion.SPARK.isRunning()
        ? nextInSpark(key, value)
        : rows == null || rows.next(key, value);
  }

  /** After ADD JAR, Spark's driver cannot load an exception of ours, and would give no reason. */
  private boolean nextInSpark(LongWritable key, Writable value) throws IOException {
    if (rows == null) {
      throw new IOException(
          "In Spark, JsonInputFormat reads only tables whose SerDe is dev.forager.json.JsonSerDe");
    }
    try {
      return rows.next(key, value);
    } catch (IOException e) {
      IOException plain = new IOException(e.getMessage());
      plain.addSuppressed(new IOException(ExceptionUtils.getStackTrace(e)));
      throw plain;
    }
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
