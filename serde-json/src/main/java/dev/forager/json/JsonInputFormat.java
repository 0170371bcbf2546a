package dev.forager.json;

import dev.forager.common.internal.hive.HiveVersion;
import dev.forager.common.internal.scan.HiveScan;
import dev.forager.common.internal.scan.TableLookup;
import dev.forager.core.internal.InvalidTableException;
import dev.forager.core.internal.property.JsonProperties;
import dev.forager.json.internal.JsonFormat;
import dev.forager.json.internal.engine.FileRange;
import dev.forager.json.internal.hive.HadoopSplits;
import dev.forager.json.internal.hive.JobLog;
import dev.forager.json.internal.hive.JsonRecordReader;
import dev.forager.json.internal.hive.PrestoRecordReader;
import dev.forager.json.internal.job.HCatRecordReader;
import java.io.IOException;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedInputFormatInterface;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedSupport;
import org.apache.hadoop.hive.ql.io.CombineHiveInputFormat;
import org.apache.hadoop.hive.ql.io.SelfDescribingInputFormatInterface;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.FileSplit;
import org.apache.hadoop.mapred.InputSplit;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.JobConfigurable;
import org.apache.hadoop.mapred.RecordReader;
import org.apache.hadoop.mapred.Reporter;

/**
 * Reads JSON files. A vectorized Hive plan gets batches, and any other part of Hive gets rows for
 * {@link JsonSerDe}. A plain {@code mapred} job sets {@code columns}, {@code columns.types} and any
 * table properties on its JobConf, and gets each row as an {@code HCatRecord}.
 */
public class JsonInputFormat extends FileInputFormat<LongWritable, Writable>
    implements VectorizedInputFormatInterface,
        SelfDescribingInputFormatInterface,
        CombineHiveInputFormat.AvoidSplitCombination,
        JobConfigurable {

  @Override
  public VectorizedSupport.Support[] getSupportedFeatures() {
    return new VectorizedSupport.Support[0];
  }

  @Override
  protected boolean isSplitable(FileSystem fs, Path file) {
    return JsonFormat.maySplit(file.getName());
  }

  /** Combined splits would leave out subfolders without a word. */
  @Override
  public boolean shouldSkipCombine(Path folder, Configuration job) throws IOException {
    return job.get(INPUT_DIR_RECURSIVE) == null && HadoopSplits.hasSubfolders(folder, job);
  }

  /** Subfolders are read as Tez reads them, unless the job says otherwise. */
  @Override
  protected FileStatus[] listStatus(JobConf job) throws IOException {
    if (job.get(INPUT_DIR_RECURSIVE) != null) {
      return super.listStatus(job);
    }
    JobConf recursive = new JobConf(job);
    recursive.setBoolean(INPUT_DIR_RECURSIVE, true);
    return super.listStatus(recursive);
  }

  @Override
  public InputSplit[] getSplits(JobConf job, int wanted) throws IOException {
    if (!TableLookup.noteSplitsWanted(job)) {
      return super.getSplits(job, wanted);
    }
    // A fetch reads its splits one after another, so cutting a file would only repeat its warning.
    JobConf wholeFiles = new JobConf(job);
    wholeFiles.setLong("mapreduce.input.fileinputformat.split.minsize", Long.MAX_VALUE);
    return super.getSplits(wholeFiles, wanted);
  }

  @Override
  public RecordReader<LongWritable, Writable> getRecordReader(
      InputSplit split, JobConf job, Reporter reporter) throws IOException {
    FileSplit file = (FileSplit) split;
    FileRange range = HadoopSplits.of(file.getPath(), file.getStart(), file.getLength(), job);
    if (HiveVersion.V3_0.isRunning()) {
      return new PrestoRecordReader(range, job, reporter);
    }
    try {
      Optional<HiveScan> inHive = TableLookup.inHive(job, file.getPath(), JsonProperties.READING);
      Optional<HiveScan> scan =
          inHive.isPresent() ? inHive : TableLookup.inHCatalog(job, file.getPath());
      return scan.isPresent()
          ? JsonRecordReader.open(scan.get(), range, job, reporter)
          : HCatRecordReader.open(range, job, JobLog.of(reporter));
    } catch (InvalidTableException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  /**
   * A fetch shares any other InputFormat between sessions by its class's name, although after ADD
   * JAR each session has classes of its own.
   */
  @Override
  public void configure(JobConf job) {}
}
