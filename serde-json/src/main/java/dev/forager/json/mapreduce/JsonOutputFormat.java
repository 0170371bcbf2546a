package dev.forager.json.mapreduce;

import dev.forager.json.internal.job.HCatRecordWriter;
import java.io.IOException;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hive.hcatalog.data.HCatRecord;

/**
 * Writes the {@code HCatRecord} values of a {@code mapreduce} job as JSON, and ignores its keys.
 * The job sets {@code columns}, {@code columns.types} and any table properties on its
 * configuration.
 */
public class JsonOutputFormat extends FileOutputFormat<Writable, HCatRecord> {
  @Override
  public void checkOutputSpecs(JobContext job) throws IOException {
    HCatRecordWriter.check(job.getConfiguration());
    super.checkOutputSpecs(job);
  }

  @Override
  public RecordWriter<Writable, HCatRecord> getRecordWriter(TaskAttemptContext task)
      throws IOException {
    HCatRecordWriter writer =
        new HCatRecordWriter(task.getConfiguration(), getDefaultWorkFile(task, ""));
    return new RecordWriter<Writable, HCatRecord>() {
      @Override
      public void write(Writable key, HCatRecord record) throws IOException {
        writer.write(record);
      }

      @Override
      public void close(TaskAttemptContext context) throws IOException {
        writer.close();
      }
    };
  }
}
