package dev.forager.json.internal.hive;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.JobConf;

/**
 * Lists a job's input on the local file system. Hadoop's own listing asks for each file's
 * permissions, which without its native library starts a process for each.
 */
public final class LocalListing {
  private LocalListing() {}

  /**
   * Empty where Hadoop has more to do than to list folders with all below them, or a fault to
   * report.
   */
  public static Optional<FileStatus[]> of(JobConf job) throws IOException {
    Path[] inputs = FileInputFormat.getInputPaths(job);
    if (inputs.length == 0
        || !job.getBoolean(FileInputFormat.INPUT_DIR_RECURSIVE, true)
        || FileInputFormat.getInputPathFilter(job) != null) {
      return Optional.empty();
    }
    List<FileStatus> files = new ArrayList<>();
    for (Path input : inputs) {
      FileSystem system = input.getFileSystem(job);
      FileStatus[] matches =
          system instanceof LocalFileSystem
              ? system.globStatus(input, HadoopSplits::isVisible)
              : null;
      if (matches == null || matches.length == 0) {
        return Optional.empty();
      }
      addFiles(system, matches, files);
    }
    return Optional.of(files.toArray(new FileStatus[0]));
  }

  private static void addFiles(FileSystem system, FileStatus[] entries, List<FileStatus> files)
      throws IOException {
    for (FileStatus entry : entries) {
      if (entry.isDirectory()) {
        addFiles(system, system.listStatus(entry.getPath(), HadoopSplits::isVisible), files);
      } else {
        files.add(entry);
      }
    }
  }
}
