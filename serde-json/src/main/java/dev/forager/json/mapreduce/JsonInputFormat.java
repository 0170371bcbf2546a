package dev.forager.json.mapreduce;

import static java.util.stream.Collectors.toList;

import dev.forager.json.internal.JsonFormat;
import dev.forager.json.internal.hive.HadoopSplits;
import dev.forager.json.internal.hive.JobLog;
import dev.forager.json.internal.hive.JsonRecordReader;
import dev.forager.json.internal.job.HCatRecordReader;
import dev.forager.json.internal.job.JobFiles;
import dev.forager.json.internal.job.JobTables;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hive.hcatalog.data.HCatRecord;

/**
 * Reads JSON files in a {@code mapreduce} job, which sets {@code columns}, {@code columns.types}
 * and any table properties on its configuration. Each row is an {@code HCatRecord}, keyed by its
 * position in the file.
 */
public class JsonInputFormat extends FileInputFormat<LongWritable, HCatRecord> {
  @Override
  protected boolean isSplitable(JobContext job, Path file) {
    return JsonFormat.maySplit(file.getName());
  }

  @Override
  protected List<FileStatus> listStatus(JobContext job) throws IOException {
    return super.listStatus(job).stream()
        .filter(JobFiles.chooser(getInputPaths(job), job.getConfiguration(), FileStatus::getPath))
        .collect(toList());
  }

  @Override
  public List<InputSplit> getSplits(JobContext job) throws IOException {
    // A bad property should fail the submission, not each task.
    JobTables.input(job.getConfiguration());
    return super.getSplits(job);
  }

  @Override
  public RecordReader<LongWritable, HCatRecord> createRecordReader(
      InputSplit split, TaskAttemptContext task) {
    return new Reader();
  }

  private static final class Reader extends RecordReader<LongWritable, HCatRecord> {
    private final LongWritable key = new LongWritable();
    private JsonRecordReader records;
    private HCatRecord record;

    @Override
    public void initialize(InputSplit split, TaskAttemptContext task) {
      FileSplit file = (FileSplit) split;
      Configuration job = task.getConfiguration();
      JobLog log =
          JobLog.ofTask(
              (name, amount) -> task.getCounter(JobLog.COUNTER_GROUP, name).increment(amount));
      records =
          HCatRecordReader.open(
              HadoopSplits.of(file.getPath(), file.getStart(), file.getLength(), job), job, log);
    }

    @Override
    public boolean nextKeyValue() throws IOException {
      record = (HCatRecord) records.createValue();
      return records.next(key, record);
    }

    @Override
    public LongWritable getCurrentKey() {
      return key;
    }

    @Override
    public HCatRecord getCurrentValue() {
      return record;
    }

    @Override
    public float getProgress() {
      return records.getProgress();
    }

    @Override
    public void close() throws IOException {
      if (records != null) {
        records.close();
      }
    }
  }
}
