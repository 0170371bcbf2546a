package dev.forager.output;

import dev.forager.common.internal.hive.HiveVersion;
import dev.forager.core.internal.property.TableProperties;
import dev.forager.output.internal.JobOutput;
import dev.forager.output.internal.LineWriter;
import dev.forager.output.internal.OutputOptions;
import dev.forager.output.internal.StagedFile;
import java.io.IOException;
import java.util.Optional;
import java.util.Properties;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.exec.FileSinkOperator;
import org.apache.hadoop.hive.ql.io.HiveOutputFormat;
import org.apache.hadoop.io.BinaryComparable;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.RecordWriter;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.util.Progressable;

/**
 * Writes lines of text to files that are named and compressed as the table's {@code
 * odps.external.data.*}, {@code mcfed.*} and {@code forager.compression} properties say. It serves
 * any text SerDe. In a {@code mapred} job it takes those properties from the job, ignores keys, and
 * writes each {@code Text} or {@code BytesWritable} value as a line.
 */
public class NamedTextOutputFormat extends FileOutputFormat<Writable, Writable>
    implements HiveOutputFormat<Writable, Writable> {
  @Override
  public FileSinkOperator.RecordWriter getHiveRecordWriter(
      JobConf job,
      Path path,
      Class<? extends Writable> valueClass,
      boolean isCompressed,
      Properties table,
      Progressable progress)
      throws IOException {
    OutputOptions options = JobOutput.options(TableProperties.of(table), job, isCompressed);
    if (HiveVersion.SPARK.isRunning()) {
      return sparkWriter(options, path, job);
    }
    Optional<StagedFile> staged = StagedFile.at(path, job);
    // Forager's own SerDe has warned the client already.
    if (staged.isPresent() && !options.isForForagersSerDe()) {
      JobOutput.warn(options);
    }
    Optional<StagedFile> shaped = staged.filter(file -> options.shapesFiles());
    // A file that keeps Hive's name gets no codec's ending, so it must not be compressed.
    LineWriter lines =
        (staged.isPresent() ? options : OutputOptions.PLAIN)
            .open(
                path.getFileSystem(job)
                    .create(shaped.map(StagedFile::rows).orElse(path), progress));
    return new FileSinkOperator.RecordWriter() {
      private boolean closed;

      @Override
      public void write(Writable line) throws IOException {
        if (!staged.isPresent() && options.shapesFiles()) {
          throw new IOException("Cannot name or compress " + path + ", which Hive writes in place");
        }
        writeLine(lines, line);
      }

      @Override
      public void close(boolean abort) throws IOException {
        boolean commits = !closed && !abort && shaped.isPresent();
        closed = true;
        if (abort) {
          shaped.ifPresent(StagedFile::discard);
        }
        lines.close();
        if (commits) {
          shaped.get().commitWithTask(options);
        }
      }
    };
  }

  /** Spark commits a task's whole folder, and its name for a file is unique to the job and task. */
  private static FileSinkOperator.RecordWriter sparkWriter(
      OutputOptions options, Path proposed, JobConf job) throws IOException {
    JobOutput.warn(options);
    Path path =
        new Path(proposed.getParent(), options.fileName(proposed.getName(), proposed.getName()));
    LineWriter lines = options.open(path.getFileSystem(job).create(path));
    return new FileSinkOperator.RecordWriter() {
      @Override
      public void write(Writable line) throws IOException {
        writeLine(lines, line);
      }

      @Override
      public void close(boolean abort) throws IOException {
        lines.close();
      }
    };
  }

  @Override
  public void checkOutputSpecs(FileSystem ignored, JobConf job) throws IOException {
    JobOutput.check(JobOutput.properties(job), job);
    super.checkOutputSpecs(ignored, job);
  }

  @Override
  public RecordWriter<Writable, Writable> getRecordWriter(
      FileSystem ignored, JobConf job, String name, Progressable progress) throws IOException {
    LineWriter lines = JobOutput.open(JobOutput.properties(job), job, getTaskOutputPath(job, name));
    return new RecordWriter<Writable, Writable>() {
      @Override
      public void write(Writable key, Writable line) throws IOException {
        writeLine(lines, line);
      }

      @Override
      public void close(Reporter reporter) throws IOException {
        lines.close();
      }
    };
  }

  private static void writeLine(LineWriter lines, Writable line) throws IOException {
    if (!(line instanceof BinaryComparable)) {
      throw new IOException(
          "NamedTextOutputFormat writes Text or BytesWritable, not " + line.getClass().getName());
    }
    lines.write(((BinaryComparable) line).getBytes(), ((BinaryComparable) line).getLength());
  }
}
