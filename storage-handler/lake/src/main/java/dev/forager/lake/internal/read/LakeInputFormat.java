package dev.forager.lake.internal.read;

import dev.forager.lake.internal.Failures;
import dev.forager.lake.internal.vector.Batch;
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
import org.apache.hadoop.mapred.RecordReader;
import org.apache.hadoop.mapred.Reporter;

/** Serves a lake table to Hive: batches to a vectorized plan, and rows to all else. */
public abstract class LakeInputFormat
    implements InputFormat<NullWritable, Writable>,
        VectorizedInputFormatInterface,
        SelfDescribingInputFormatInterface,
        AvoidSplitCombination {

  /** Takes a scan for each of the folders that Hive asks for at once. */
  protected abstract List<LakeSplit> plan(List<Scan> scans, JobConf job) throws IOException;

  protected abstract Rows open(LakeSplit split, Scan scan, Batch batch, JobConf job)
      throws IOException;

  @Override
  public final InputSplit[] getSplits(JobConf job, int wanted) throws IOException {
    List<Scan> scans = new ArrayList<>();
    for (Path folder : FileInputFormat.getInputPaths(job)) {
      scans.add(new Scan(job, folder));
    }
    try {
      return plan(scans, job).toArray(new InputSplit[0]);
    } catch (IOException | RuntimeException e) {
      // A fetch takes any failure that a missing file caused for an empty table, so no cause is
      // set.
      IOException failure = new IOException(Failures.describe(e));
      failure.addSuppressed(e);
      throw failure;
    }
  }

  @Override
  public final RecordReader<NullWritable, Writable> getRecordReader(
      InputSplit split, JobConf job, Reporter reporter) throws IOException {
    LakeSplit piece = (LakeSplit) split;
    Scan scan = new Scan(job, piece.getPath());
    Batch batch = scan.newBatch();
    return new LakeRecordReader(open(piece, scan, batch, job), batch, scan.batches());
  }

  @Override
  public final VectorizedSupport.Support[] getSupportedFeatures() {
    return new VectorizedSupport.Support[0];
  }

  @Override
  public final boolean shouldSkipCombine(Path path, Configuration conf) {
    return true;
  }
}
