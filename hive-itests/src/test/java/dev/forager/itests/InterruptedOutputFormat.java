package dev.forager.itests;

import dev.forager.output.NamedTextOutputFormat;
import java.io.IOException;
import java.util.Properties;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.exec.FileSinkOperator;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.util.Progressable;

/**
 * Fails a task's first attempt when it reaches the partition {@code p=c}. The second attempt puts
 * the file of {@code p=a} where the statement will not find it, as if its rows had gone to another
 * partition this time.
 */
public class InterruptedOutputFormat extends NamedTextOutputFormat {
  @Override
  public FileSinkOperator.RecordWriter getHiveRecordWriter(
      JobConf job,
      Path path,
      Class<? extends Writable> valueClass,
      boolean isCompressed,
      Properties table,
      Progressable progress)
      throws IOException {
    String partitionAndAttempt =
        path.getParent().getName() + path.getName().replaceFirst(".*_", " ");
    if (partitionAndAttempt.equals("p=c 0")) {
      throw new IOException("The first attempt fails after closing some files");
    }
    Path file =
        partitionAndAttempt.equals("p=a 1")
            ? new Path(path.getParent(), "never-moved_" + path.getName())
            : path;
    return super.getHiveRecordWriter(job, file, valueClass, isCompressed, table, progress);
  }
}
