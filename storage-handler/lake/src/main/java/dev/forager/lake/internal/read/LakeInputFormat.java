package dev.forager.lake.internal.read;

import dev.forager.common.internal.rows.BatchRecordReader;
import dev.forager.common.internal.scan.TableLookup;
import dev.forager.core.internal.column.Batch;
import dev.forager.core.internal.scan.BatchReader;
import dev.forager.core.internal.scan.PositionedReader;
import dev.forager.lake.internal.FailureMessages;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedInputFormatInterface;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedSupport;
import org.apache.hadoop.hive.ql.io.CombineHiveInputFormat.AvoidSplitCombination;
import org.apache.hadoop.hive.ql.io.SelfDescribingInputFormatInterface;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.InputFormat;
import org.apache.hadoop.mapred.InputSplit;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.JobConfigurable;
import org.apache.hadoop.mapred.RecordReader;
import org.apache.hadoop.mapred.Reporter;

/** Serves a lake table to Hive: batches to a vectorized plan, and rows to all else. */
public abstract class LakeInputFormat
    implements InputFormat<NullWritable, Writable>,
        VectorizedInputFormatInterface,
        SelfDescribingInputFormatInterface,
        AvoidSplitCombination,
        JobConfigurable {

  /** Takes a scan for each of the folders that Hive asks for at once. */
  protected abstract List<LakeSplit> plan(List<LakeScan> scans, JobConf job) throws IOException;

  protected abstract BatchReader open(LakeSplit split, LakeScan scan, Batch batch, JobConf job)
      throws IOException;

  @Override
  public final InputSplit[] getSplits(JobConf job, int wanted) throws IOException {
    TableLookup.noteSplitsWanted(job);
    List<LakeScan> scans = new ArrayList<>();
    for (Path folder : FileInputFormat.getInputPaths(job)) {
      scans.add(new LakeScan(job, folder));
    }
    try {
      return plan(scans, job).toArray(new InputSplit[0]);
    } catch (IOException | RuntimeException e) {
      // A fetch takes any failure that a missing file caused for an empty table, so no cause is
      // set.
      IOException failure = new IOException(FailureMessages.describe(e));
      failure.addSuppressed(e);
      throw failure;
    }
  }

  @Override
  public final RecordReader<NullWritable, Writable> getRecordReader(
      InputSplit split, JobConf job, Reporter reporter) throws IOException {
    LakeSplit planned = (LakeSplit) split;
    LakeScan scan = new LakeScan(job, planned.getPath());
    Batch batch = scan.newBatch();
    BatchReader reader;
    try {
      reader = open(planned, scan, batch, job);
    } catch (IOException e) {
      // Hive takes an InterruptedIOException, such as an object store's timeout, for an empty
      // split.
      throw new IOException(FailureMessages.describe(e), e);
    }
    boolean givesPositions = scan.readsPositions() && reader instanceof PositionedReader;
    return new BatchRecordReader<NullWritable>(reader, batch, scan.batches()) {
      /** A fetch shows no cause, and a library's own message may only name the file. */
      @Override
      public boolean next(NullWritable key, Writable value) throws IOException {
        try {
          boolean hasNext = super.next(key, value);
          if (hasNext && givesPositions) {
            deliverPositions((PositionedReader) reader, value, job);
          }
          return hasNext;
        } catch (IOException e) {
          throw new IOException(FailureMessages.describe(e), e);
        }
      }

      @Override
      public NullWritable createKey() {
        return NullWritable.get();
      }
    };
  }

  @Override
  public final VectorizedSupport.Support[] getSupportedFeatures() {
    return new VectorizedSupport.Support[0];
  }

  @Override
  public final boolean shouldSkipCombine(Path path, Configuration conf) {
    return true;
  }

  /**
   * A fetch shares any other InputFormat between sessions by its class's name, although after ADD
   * JAR each session has classes of its own.
   */
  @Override
  public final void configure(JobConf job) {}
}
