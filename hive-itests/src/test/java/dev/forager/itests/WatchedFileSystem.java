package dev.forager.itests;

import java.io.IOException;
import java.net.SocketTimeoutException;
import java.net.URI;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FSInputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.util.Progressable;

/** Local files as {@code oss://<any bucket>/<path>}, for tests that watch what is done to them. */
public class WatchedFileSystem extends RawLocalFileSystem {
  static final String TIMEOUT = "Timed out on ";

  private static final AtomicReference<Map.Entry<String, Callable<?>>> BEFORE_CREATING =
      new AtomicReference<>();
  private static final List<String> READS = Collections.synchronizedList(new ArrayList<>());

  private static final AtomicReference<Map.Entry<String, Callable<?>>> BEFORE_OPENING =
      new AtomicReference<>();
  private static final AtomicInteger CALLS_UNTIL_TIMEOUT = new AtomicInteger();

  private static final List<String> CREATIONS = Collections.synchronizedList(new ArrayList<>());

  private URI bucket;

  static String uri(java.nio.file.Path file) {
    return "oss://bucket" + file;
  }

  /** Runs the action once, when a file whose name starts so is next about to be created. */
  static void beforeCreating(String prefix, Callable<?> action) {
    BEFORE_CREATING.set(Map.entry(prefix, action));
  }

  /** The same for a file whose name ends so, and is about to be read. */
  static void beforeOpening(String ending, Callable<?> action) {
    BEFORE_OPENING.set(Map.entry(ending, action));
  }

  /** Makes one of the next calls that read time out, counting from 1. */
  static void timeOutAtCall(int call) {
    CALLS_UNTIL_TIMEOUT.set(call);
  }

  /** Returns whether the timeout had happened. */
  static boolean cancelTimeout() {
    return CALLS_UNTIL_TIMEOUT.getAndSet(0) == 0;
  }

  private static void countCall(Path path) throws SocketTimeoutException {
    if (CALLS_UNTIL_TIMEOUT.getAndUpdate(calls -> Math.max(0, calls - 1)) == 1) {
      throw new SocketTimeoutException(TIMEOUT + path);
    }
  }

  private static void runOnce(
      AtomicReference<Map.Entry<String, Callable<?>>> slot, Predicate<String> applies)
      throws IOException {
    Map.Entry<String, Callable<?>> waiting = slot.get();
    if (waiting != null && applies.test(waiting.getKey()) && slot.compareAndSet(waiting, null)) {
      try {
        waiting.getValue().call();
      } catch (Exception e) {
        throw new IOException(e);
      }
    }
  }

  /** The files opened and folders listed since the last call. */
  static List<String> takeReads() {
    List<String> reads = List.copyOf(READS);
    READS.clear();
    return reads;
  }

  /** The files created since the last call. */
  static List<String> takeCreations() {
    List<String> creations = List.copyOf(CREATIONS);
    CREATIONS.clear();
    return creations;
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
    runOnce(BEFORE_OPENING, file.getName()::endsWith);
    FSDataInputStream stored = super.open(file, bufferSize);
    return new FSDataInputStream(
        new FSInputStream() {
          @Override
          public int read(byte[] bytes, int from, int count) throws IOException {
            countCall(file);
            return stored.read(bytes, from, count);
          }

          @Override
          public int read() throws IOException {
            return stored.read();
          }

          @Override
          public void seek(long position) throws IOException {
            stored.seek(position);
          }

          @Override
          public long getPos() throws IOException {
            return stored.getPos();
          }

          @Override
          public boolean seekToNewSource(long position) {
            return false;
          }

          @Override
          public void close() throws IOException {
            stored.close();
          }
        });
  }

  @Override
  public FileStatus[] listStatus(Path folder) throws IOException {
    READS.add(folder + "/");
    countCall(folder);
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
    CREATIONS.add(file.toString());
    runOnce(BEFORE_CREATING, file.getName()::startsWith);
    return super.create(file, overwrite, bufferSize, replication, blockSize, progress);
  }

  /** The superclass's status finds its permissions only under the scheme {@code file}. */
  @Override
  public FileStatus getFileStatus(Path file) throws IOException {
    countCall(file);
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
