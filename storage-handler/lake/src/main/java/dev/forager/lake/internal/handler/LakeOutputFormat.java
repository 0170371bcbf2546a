package dev.forager.lake.internal.handler;

import dev.forager.common.internal.rows.CarriedRow;
import dev.forager.lake.internal.LakeDefinition;
import java.io.IOException;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.exec.FileSinkOperator;
import org.apache.hadoop.hive.ql.io.HiveOutputFormat;
import org.apache.hadoop.hive.ql.io.StreamingOutputFormat;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.RecordWriter;
import org.apache.hadoop.util.Progressable;

/**
 * Stages the rows of a task, for {@link WritingStorageHandler} to commit. As a streaming format it
 * is opened by tasks without rows too, so that such an attempt outranks an earlier one with rows.
 */
public abstract class LakeOutputFormat
    implements HiveOutputFormat<NullWritable, Writable>, StreamingOutputFormat {
  /** Only a statement's last sink is told, so the commit must not rely on it. */
  static final String OVERWRITES = "forager.write." + "overwrites";

  protected abstract LakeTable open(LakeDefinition table, Configuration conf) throws IOException;

  @Override
  public final FileSinkOperator.RecordWriter getHiveRecordWriter(
      JobConf job,
      Path sinkPath,
      Class<? extends Writable> valueClass,
      boolean isCompressed,
      Properties properties,
      Progressable progress)
      throws IOException {
    LakeDefinition table = WritingStorageHandler.written(properties);
    StagingFolder staging = StagingFolder.of(table, job);
    boolean deletes = "DELETE".equals(job.get("file.sink.write.operation." + table.name()));
    Path attempt = staging.startAttempt(job, sinkPath, deletes);
    LakeTable stored = open(table, job);
    TaskWriter writer =
        deletes
            ? stored.newDeleter(attempt)
            : stored.newWriter(attempt, properties.containsKey(OVERWRITES));
    return new FileSinkOperator.RecordWriter() {
      private boolean hasRows;
      private boolean closed;

      @Override
      public void write(Writable row) throws IOException {
        writer.write((CarriedRow) row);
        hasRows = true;
      }

      @Override
      public void close(boolean abort) throws IOException {
        if (closed) {
          return;
        }
        closed = true;
        try (TaskWriter ending = writer) {
          if (abort) {
            return;
          }
          ending.finish();
        }
        staging.finishAttempt(attempt, hasRows);
      }
    };
  }

  @Override
  public final RecordWriter<NullWritable, Writable> getRecordWriter(
      FileSystem files, JobConf job, String name, Progressable progress) throws IOException {
    throw new IOException("Only INSERT on Hive 4 can commit to a lake table");
  }

  @Override
  public final void checkOutputSpecs(FileSystem files, JobConf job) {}
}
