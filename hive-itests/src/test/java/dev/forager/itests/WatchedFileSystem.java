package dev.forager.itests;

import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.Callable;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileStatus;
import java.io.IOException;
import java.util.Map;
import org.apache.hadoop.util.Progressable;
import org.apache.hadoop.fs.RawLocalFileSystem;
import java.net.URI;

import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;

/** Local files under the scheme {@code watched}, for tests that count or time what is done to them. */
public class WatchedFileSystem extends RawLocalFileSystem {
  private static final AtomicReference<Map.Entry<String, Callable<?>>> BEFORE_CREATING = new AtomicReference<>();

  static String uri(java.nio.file.Path file) {
    return "watched:" + file;
  }

  /** Runs the action once, when a file whose name starts so is next about to be created. */
  static void beforeCreating(String prefix, Callable<?> action) {
    BEFORE_CREATING.set(Map.entry(prefix, action));
  }

  @Override
  public String getScheme() {
    return "watched";
  }

  @Override
  public URI getUri() {
    return URI.create("watched:///");
  }

  @Override
  public FSDataOutputStream create(Path file, boolean overwrite, int bufferSize, short replication, long blockSize, Progressable progress)
      throws IOException {
    Map.Entry<String, Callable<?>> waiting = BEFORE_CREATING.get();
    if (waiting != null && file.getName().startsWith(waiting.getKey()) && BEFORE_CREATING.compareAndSet(waiting, null)) {
      try {
        waiting.getValue().call();
      } catch (Exception e) {
        throw new IOException(e);
      }
    }
    return super.create(file, overwrite, bufferSize, replication, blockSize, progress);
  }

  /** The superclass's status finds its permissions only under the scheme {@code file}. */
  @Override
  public FileStatus getFileStatus(Path file) throws IOException {
    FileStatus status = super.getFileStatus(file);
    return new FileStatus(
        status.getLen(), status.isDirectory(), 1, status.getBlockSize(), status.getModificationTime(), 0, FsPermission.getDefault(),
        System.getProperty("user.name"), "", status.getPath());
  }
}
