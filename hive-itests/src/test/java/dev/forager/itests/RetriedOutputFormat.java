package dev.forager.itests;

import dev.forager.output.NamedTextOutputFormat;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.exec.FileSinkOperator;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.util.Progressable;

/**
 * Makes each task's first attempt leave its finished file behind. On Tez the attempt then fails and
 * is run again. Local MR never retries, so there the task writes and moves the second attempt's
 * file itself.
 */
public class RetriedOutputFormat extends NamedTextOutputFormat {
  @Override
  public FileSinkOperator.RecordWriter getHiveRecordWriter(
      JobConf job,
      Path path,
      Class<? extends Writable> valueClass,
      boolean isCompressed,
      Properties table,
      Progressable progress)
      throws IOException {
    boolean onMr = job.get("hive.execution.engine").equals("mr");
    Path second = new Path(path.toString().replaceFirst("_0$", "_1"));
    List<FileSinkOperator.RecordWriter> attempts = new ArrayList<>();
    for (Path file : onMr ? List.of(path, second) : List.of(path)) {
      attempts.add(super.getHiveRecordWriter(job, file, valueClass, isCompressed, table, progress));
    }
    return new FileSinkOperator.RecordWriter() {
      @Override
      public void write(Writable line) throws IOException {
        for (FileSinkOperator.RecordWriter attempt : attempts) {
          attempt.write(line);
        }
      }

      @Override
      public void close(boolean abort) throws IOException {
        for (FileSinkOperator.RecordWriter attempt : attempts) {
          attempt.close(abort);
        }
        if (onMr && !abort) {
          String moved =
              second
                  .toString()
                  .replace("/_task_tmp.", "/_tmp.")
                  .replaceFirst("_tmp\\.(?=[0-9_]+$)", "");
          FileSystem files = second.getFileSystem(job);
          files.mkdirs(new Path(moved).getParent());
          files.rename(second, new Path(moved));
        }
        if (!onMr && !abort && path.getName().endsWith("_0")) {
          throw new IOException("The first attempt fails after closing its file");
        }
      }
    };
  }
}
