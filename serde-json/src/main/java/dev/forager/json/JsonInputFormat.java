package dev.forager.json;

import dev.forager.common.internal.hive.HiveVersion;
import dev.forager.common.internal.scan.HiveScan;
import dev.forager.common.internal.scan.PlannedGlobs;
import dev.forager.common.internal.scan.TableLookup;
import dev.forager.core.internal.InvalidTableException;
import dev.forager.core.internal.files.TableLocation;
import dev.forager.core.internal.property.JsonProperties;
import dev.forager.json.internal.JsonFormat;
import dev.forager.json.internal.engine.FileRange;
import dev.forager.json.internal.hive.DecimalsAsLongs;
import dev.forager.json.internal.hive.GlobSplit;
import dev.forager.json.internal.hive.HadoopSplits;
import dev.forager.json.internal.hive.HiveSplitReader;
import dev.forager.json.internal.hive.JobLog;
import dev.forager.json.internal.hive.LocalListing;
import dev.forager.json.internal.hive.WaitingRecordReader;
import dev.forager.json.internal.hive.WeighedSplit;
import dev.forager.json.internal.job.HCatRecordReader;
import dev.forager.json.internal.job.JobFiles;
import dev.forager.json.internal.spark.SparkTable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedInputFormatInterface;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedSupport;
import org.apache.hadoop.hive.ql.io.CombineHiveInputFormat;
import org.apache.hadoop.hive.ql.io.SelfDescribingInputFormatInterface;
import org.apache.hadoop.hive.ql.plan.TableDesc;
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

  /**
   * Only Hive 4 asks this way, which is as well: Hive 3.1 fails on some expressions of such
   * decimals.
   */
  @Override
  public VectorizedSupport.Support[] getSupportedFeatures(HiveConf statement, TableDesc table) {
    return DecimalsAsLongs.areSafeIn(statement, table)
        ? new VectorizedSupport.Support[] {VectorizedSupport.Support.DECIMAL_64}
        : getSupportedFeatures();
  }

  @Override
  protected boolean isSplitable(FileSystem fs, Path file) {
    return JsonFormat.maySplit(file.getName());
  }

  /** Combined splits would leave out subfolders, and all that a glob matches, without a word. */
  @Override
  public boolean shouldSkipCombine(Path folder, Configuration job) throws IOException {
    return TableLookup.plannedGlobs(job instanceof JobConf ? (JobConf) job : new JobConf(job))
            .flatMap(globs -> globs.behind(folder))
            .isPresent()
        || (job.get(INPUT_DIR_RECURSIVE) == null && HadoopSplits.hasSubfolders(folder, job));
  }

  /** Subfolders are read as Tez reads them, unless the job says otherwise. */
  @Override
  protected FileStatus[] listStatus(JobConf job) throws IOException {
    Optional<FileStatus[]> local = LocalListing.of(job);
    if (local.isPresent()) {
      return local.get();
    }
    if (job.get(INPUT_DIR_RECURSIVE) != null) {
      return super.listStatus(job);
    }
    JobConf recursive = new JobConf(job);
    recursive.setBoolean(INPUT_DIR_RECURSIVE, true);
    return super.listStatus(recursive);
  }

  /** A table's files are chosen by their readers, which alone are sure to know the table. */
  @Override
  public InputSplit[] getSplits(JobConf job, int wanted) throws IOException {
    HiveVersion.checkKnown();
    if (HiveVersion.SPARK.isRunning()) {
      Path location = getInputPaths(job)[0];
      boolean isEmptyGlob =
          new TableLocation(location.toString()).isGlob()
              && !HadoopSplits.matchesAny(location, job);
      return isEmptyGlob ? new InputSplit[0] : super.getSplits(job, wanted);
    }
    if (TableLookup.noteSplitsWanted(job)) {
      // A fetch reads its splits one after another, so cutting a file would only repeat its
      // warning.
      JobConf wholeFiles = new JobConf(job);
      wholeFiles.setLong("mapreduce.input.fileinputformat.split.minsize", Long.MAX_VALUE);
      return super.getSplits(wholeFiles, wanted);
    }
    Optional<PlannedGlobs> globs = TableLookup.plannedGlobs(job);
    if (globs.isPresent()) {
      return plannedSplits(job, globs.get(), wanted).toArray(new InputSplit[0]);
    }
    InputSplit[] splits = super.getSplits(job, wanted);
    return TableLookup.isHCatalogs(job)
        ? splits
        : Arrays.stream(splits)
            .map(FileSplit.class::cast)
            .filter(JobFiles.chooser(getInputPaths(job), job, FileSplit::getPath))
            .toArray(InputSplit[]::new);
  }

  private List<InputSplit> plannedSplits(JobConf job, PlannedGlobs globs, int wanted)
      throws IOException {
    Path[] inputs = getInputPaths(job);
    List<InputSplit> splits = new ArrayList<>();
    List<Path> folders = new ArrayList<>();
    for (Path input : inputs) {
      Optional<Path> glob = globs.behind(input);
      if (glob.isPresent() && HadoopSplits.matchesAny(glob.get(), job)) {
        for (InputSplit split : splitsOf(job, wanted / inputs.length, glob.get())) {
          splits.add(new GlobSplit(input, (FileSplit) split));
        }
      } else if (!glob.isPresent() || !glob.get().equals(input)) {
        folders.add(input);
      }
    }
    if (!folders.isEmpty()) {
      for (InputSplit split : splitsOf(job, wanted, folders.toArray(new Path[0]))) {
        splits.add(new WeighedSplit((FileSplit) split));
      }
    }
    return splits;
  }

  private InputSplit[] splitsOf(JobConf job, int wanted, Path... inputs) throws IOException {
    JobConf part = new JobConf(job);
    setInputPaths(part, inputs);
    return super.getSplits(part, wanted);
  }

  @Override
  public RecordReader<LongWritable, Writable> getRecordReader(
      InputSplit split, JobConf job, Reporter reporter) throws IOException {
    FileSplit file = (FileSplit) split;
    FileRange range =
        HadoopSplits.of(GlobSplit.fileOf(file), file.getStart(), file.getLength(), job);
    if (HiveVersion.PRESTO.isRunning()) {
      return new WaitingRecordReader(job, scan -> HiveSplitReader.open(scan, range, job, reporter));
    }
    if (HiveVersion.SPARK.isRunning()) {
      return new WaitingRecordReader(job, scan -> SparkTable.reader(scan, range, job));
    }
    try {
      HiveVersion.checkKnown();
      Optional<HiveScan> inHive = TableLookup.inHive(job, file.getPath(), JsonProperties.READING);
      Optional<HiveScan> scan =
          inHive.isPresent() ? inHive : TableLookup.inHCatalog(job, file.getPath());
      return scan.isPresent()
          ? HiveSplitReader.open(scan.get(), range, job, reporter)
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
