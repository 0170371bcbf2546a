package dev.forager.output.internal;

import java.io.IOException;
import java.util.Optional;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.exec.MapredContext;
import org.apache.hadoop.hive.ql.exec.Utilities;
import org.apache.hadoop.mapred.JobConf;

/**
 * A file that a Hive task writes under {@code _task_tmp.X}. Once the task has all its rows, Hive
 * moves such files to a folder that the statement commits, under names of its own. So Hive is given
 * an empty stand-in, and the rows take its place if it has been moved when the task ends.
 */
public final class StagedFile {
  private static final String TASK_FOLDER = "_task_tmp.";

  private final Path standIn;
  private final Path commitFolder;
  private final JobConf job;
  private boolean discarded;

  private StagedFile(Path standIn, Path commitFolder, JobConf job) {
    this.standIn = standIn;
    this.commitFolder = commitFolder;
    this.job = job;
  }

  /**
   * Empty for the files that Hive writes in place: empty buckets and stand-ins for empty inputs.
   */
  public static Optional<StagedFile> at(Path path, JobConf job) {
    return commitFolderOf(path.getParent()).map(folder -> new StagedFile(path, folder, job));
  }

  private static Optional<Path> commitFolderOf(Path folder) {
    if (folder.getParent() == null) {
      return Optional.empty();
    }
    if (folder.getName().startsWith(TASK_FOLDER)) {
      return Optional.of(
          Utilities.toTempPath(
              child(folder.getParent(), folder.getName().substring(TASK_FOLDER.length()))));
    }
    return commitFolderOf(folder.getParent()).map(parent -> child(parent, folder.getName()));
  }

  /** Parsing a name as a path would take a colon in it for a scheme's. */
  private static Path child(Path folder, String name) {
    return new Path(folder + Path.SEPARATOR + name);
  }

  /** Where the task writes its rows. */
  public Path rows() {
    return child(standIn.getParent(), standIn.getName() + ".rows");
  }

  /**
   * With sorted partitions a file is complete long before its task, which may yet fail. Outside a
   * task of Hive's there is nothing to wait for.
   */
  public void commitWithTask(OutputOptions options) throws IOException {
    String task = standIn.getName().replaceFirst("^[-_]tmp\\.", "");
    String hivesName = task + job.get("hive.output.file.extension", "");
    // The folder's name differs for each query, sink and branch of a union.
    String name =
        options.fileName(options.hasCustomNames() ? task : hivesName, commitFolder.toString());
    FileSystem files = standIn.getFileSystem(job);
    MapredContext running = MapredContext.get();
    if (running == null) {
      moveRows(child(commitFolder, name), files);
      return;
    }
    files.create(standIn).close();
    TaskEnd.await(
        running,
        () -> {
          if (!discarded && !files.exists(standIn)) {
            files.delete(child(commitFolder, hivesName), false);
            moveRows(child(commitFolder, name), files);
          }
        });
  }

  /** Hive deletes the stand-in of a task that fails, which would look like a move. */
  public void discard() {
    discarded = true;
  }

  private void moveRows(Path target, FileSystem files) throws IOException {
    // A resubmitted plan repeats its attempt numbers, and then the later file wins as in Hive.
    files.delete(target, false);
    files.mkdirs(commitFolder);
    if (!files.rename(rows(), target)) {
      throw new IOException("Cannot rename " + rows() + " to " + target);
    }
  }
}
