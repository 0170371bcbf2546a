package dev.forager.hudi;

import dev.forager.hudi.internal.WriteRefusal;
import java.io.IOException;
import java.util.Properties;
import org.apache.hadoop.conf.Configurable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.exec.FileSinkOperator;
import org.apache.hadoop.hive.ql.io.HiveOutputFormat;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.RecordWriter;
import org.apache.hadoop.util.Progressable;

/** Refuses every write, before Hive has changed a file. */
public class ReadOnlyOutputFormat
    implements HiveOutputFormat<NullWritable, Writable>, Configurable {
  private Configuration conf;

  /**
   * An OVERWRITE of no rows opens no writer and then deletes the files. All that every write does
   * first is to have its sink operator make this format, as a read on MapReduce may too.
   */
  @Override
  public void setConf(Configuration configuration) {
    WriteRefusal.ifCalledFrom(
        frame -> frame.getClassName().equals(FileSinkOperator.class.getName()));
    conf = configuration;
  }

  @Override
  public Configuration getConf() {
    return conf;
  }

  /** Gives MapReduce the empty file that stands for an empty partition. */
  @Override
  public FileSinkOperator.RecordWriter getHiveRecordWriter(
      JobConf job,
      Path file,
      Class<? extends Writable> valueClass,
      boolean isCompressed,
      Properties table,
      Progressable progress)
      throws IOException {
    file.getFileSystem(job).create(file, false).close();
    return new FileSinkOperator.RecordWriter() {
      @Override
      public void write(Writable row) throws IOException {
        throw new IOException(WriteRefusal.MESSAGE);
      }

      @Override
      public void close(boolean abort) {}
    };
  }

  @Override
  public RecordWriter<NullWritable, Writable> getRecordWriter(
      FileSystem files, JobConf job, String name, Progressable progress) throws IOException {
    throw new IOException(WriteRefusal.MESSAGE);
  }

  @Override
  public void checkOutputSpecs(FileSystem files, JobConf job) throws IOException {
    throw new IOException(WriteRefusal.MESSAGE);
  }
}
