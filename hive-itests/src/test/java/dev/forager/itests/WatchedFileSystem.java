package dev.forager.itests;

import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.util.Progressable;

/** Local files as {@code oss://<any bucket>/<path>}, for tests that watch what is done to them. */
public class WatchedFileSystem extends RawLocalFileSystem {
  private static final AtomicReference<Map.Entry<String, Callable<?>>> BEFORE_CREATING =
      new AtomicReference<>();
  private static final List<String> READS = Collections.synchronizedList(new ArrayList<>());

  private URI bucket;

  static String uri(java.nio.file.Path file) {
    return "oss://bucket" + file;
  }

  /** Runs the action once, when a file whose name starts so is next about to be created. */
  static void beforeCreating(String prefix, Callable<?> action) {
    BEFORE_CREATING.set(Map.entry(prefix, action));
  }

  /** The files opened and folders listed since the last call. */
  static List<String> takeReads() {
    List<String> reads = List.copyOf(READS);
    READS.clear();
    return reads;
  }

  @Override
  public void initialize(URI uri, Configuration conf) throws IOException {
    bucket = URI.create("oss://" + uri.getAuthority());
    super.initialize(uri, conf);
  }

  @Override
  public String getScheme() {
    return "oss";
  }

  /** The superclass's constructor asks too. */
  @Override
  public URI getUri() {
    return bucket == null ? URI.create("oss:///") : bucket;
  }

  @Override
  public FSDataInputStream open(Path file, int bufferSize) throws IOException {
    READS.add(file.toString());
    return super.open(file, bufferSize);
  }

  @Override
  public FileStatus[] listStatus(Path folder) throws IOException {
    READS.add(folder + "/");
    return super.listStatus(folder);
  }

  @Override
  public FSDataOutputStream create(
      Path file,
      boolean overwrite,
      int bufferSize,
      short replication,
      long blockSize,
      Progressable progress)
      throws IOException {
    Map.Entry<String, Callable<?>> waiting = BEFORE_CREATING.get();
    if (waiting != null
        && file.getName().startsWith(waiting.getKey())
        && BEFORE_CREATING.compareAndSet(waiting, null)) {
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
        status.getLen(),
        status.isDirectory(),
        1,
        status.getBlockSize(),
        status.getModificationTime(),
        0,
        FsPermission.getDefault(),
        System.getProperty("user.name"),
        "",
        status.getPath());
  }
}
