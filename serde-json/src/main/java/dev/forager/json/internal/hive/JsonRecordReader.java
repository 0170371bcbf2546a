package dev.forager.json.internal.hive;

import dev.forager.common.internal.rows.BatchRecordReader;
import dev.forager.common.internal.rows.VectorizedBatches;
import dev.forager.common.internal.scan.FetchScan;
import dev.forager.common.internal.scan.HiveScan;
import dev.forager.common.internal.serde.SkippedLines;
import dev.forager.core.internal.column.Batch;
import dev.forager.json.internal.JsonFormat;
import dev.forager.json.internal.engine.FileRange;
import dev.forager.json.internal.engine.ReadLog;
import dev.forager.json.internal.read.SplitReader;
import java.io.IOException;
import java.util.Optional;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Reporter;

/** Reads a split of a JSON file for Hive. The key is a position in the file. */
public class JsonRecordReader extends BatchRecordReader<LongWritable> {
  private final SplitReader reader;

  public JsonRecordReader(SplitReader reader, Optional<VectorizedBatches> vectorized) {
    super(reader, reader.batch(), vectorized);
    this.reader = reader;
  }

  public static JsonRecordReader open(
      HiveScan scan, FileRange split, JobConf job, Reporter reporter) {
    JsonFormat table = HiveJsonTable.of(scan.table(), scan.partitionProperties()).json();
    if (scan.partition().isPresent()) {
      SkippedLines.hideFromHive(scan.table());
    }
    Optional<VectorizedBatches> vectorized = scan.batches();
    ReadLog log = scan instanceof FetchScan ? JobLog.ofFetch(job) : JobLog.of(reporter);
    return new JsonRecordReader(
        table
            .scan(scan.projection(table.row()), HiveSettings.sharedBy(job))
            .open(split, vectorized.isPresent() ? Batch.USUAL_CAPACITY : 1, log),
        vectorized);
  }

  @Override
  public final boolean next(LongWritable key, Writable value) throws IOException {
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
  public final long getPos() {
    return reader.position();
  }

  @Override
  public final float getProgress() {
    return reader.progress();
  }
}
