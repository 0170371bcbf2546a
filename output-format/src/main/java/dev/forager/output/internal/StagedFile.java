package dev.forager.output.internal;

import java.io.IOException;
import java.util.Optional;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.exec.Utilities;

/**
 * A file that a Hive task writes under {@code _task_tmp.X}. Hive would move it to a temporary
 * folder under a name of its own; finding it moved already, Hive goes on to commit it as usual.
 */
public final class StagedFile {
  private static final String TASK_FOLDER = "_task_tmp.";

  private final Path path;
  private final Path commitFolder;

  private StagedFile(Path path, Path commitFolder) {
    this.path = path;
    this.commitFolder = commitFolder;
  }

  /**
   * Empty for the files that Hive writes in place: empty buckets and stand-ins for empty inputs.
   */
  public static Optional<StagedFile> at(Path path) {
    return commitFolderOf(path.getParent()).map(folder -> new StagedFile(path, folder));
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

  /** Hive's {@code <task>_<attempt>}. */
  public String task() {
    return path.getName().replaceFirst("^[-_]tmp\\.", "");
  }

  /** The staging folder, whose name differs for each query, sink and branch of a union. */
  public String write() {
    return commitFolder.toString();
  }

  public void commitAs(String name, FileSystem fs) throws IOException {
    Path target = child(commitFolder, name);
    fs.mkdirs(commitFolder);
    // A resubmitted plan repeats its attempt numbers, and then the later file wins as it does in
    // Hive.
    if (!fs.rename(path, target) && !(fs.delete(target, false) && fs.rename(path, target))) {
      throw new IOException("Cannot rename " + path + " to " + target);
    }
  }
}
