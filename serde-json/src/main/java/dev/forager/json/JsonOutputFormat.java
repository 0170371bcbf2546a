package dev.forager.json;

import dev.forager.json.internal.job.HCatRecordWriter;
import java.io.IOException;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.RecordWriter;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.util.Progressable;
import org.apache.hive.hcatalog.data.HCatRecord;

/**
 * Writes the {@code HCatRecord} values of a {@code mapred} job as JSON, and ignores its keys. The
 * job sets {@code columns}, {@code columns.types} and any table properties on its JobConf.
 */
public class JsonOutputFormat extends FileOutputFormat<Writable, HCatRecord> {
  @Override
  public void checkOutputSpecs(FileSystem ignored, JobConf job) throws IOException {
    HCatRecordWriter.check(job);
    super.checkOutputSpecs(ignored, job);
  }

  @Override
  public RecordWriter<Writable, HCatRecord> getRecordWriter(
      FileSystem ignored, JobConf job, String name, Progressable progress) throws IOException {
    HCatRecordWriter writer = new HCatRecordWriter(job, getTaskOutputPath(job, name));
    return new RecordWriter<Writable, HCatRecord>() {
      @Override
      public void write(Writable key, HCatRecord record) throws IOException {
        writer.write(record);
      }

      @Override
      public void close(Reporter reporter) throws IOException {
        writer.close();
      }
    };
  }
}
