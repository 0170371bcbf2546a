package dev.forager.json.internal.hive;

import dev.forager.json.internal.engine.FileRange;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.Arrays;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.ChecksumFileSystem;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IOUtils;

/** Opens splits through Hadoop's file systems. */
public final class HadoopSplits {
  /** Less than a read asks for, so that reads bypass the buffer whatever the site's setting. */
  private static final int STREAM_BUFFER_BYTES = 8 << 10;

  private HadoopSplits() {}

  public static FileRange of(Path path, long start, long length, Configuration job) {
    return new FileRange(
        path.toString(),
        start,
        start + length,
        offset -> {
          FSDataInputStream in = fileSystemOf(path, job).open(path, STREAM_BUFFER_BYTES);
          try {
            in.seek(offset);
          } catch (IOException e) {
            IOUtils.closeStream(in);
            throw e;
          }
          return in;
        });
  }

  /**
   * Hadoop cannot even name the checksum file of a local file whose name has a colon, as a time
   * has.
   */
  private static FileSystem fileSystemOf(Path file, Configuration job) throws IOException {
    FileSystem files = file.getFileSystem(job);
    return files instanceof ChecksumFileSystem && file.getName().contains(":")
        ? ((ChecksumFileSystem) files).getRawFileSystem()
        : files;
  }

  /** Hadoop would fail a job whose glob matches nothing. */
  public static boolean matchesAny(Path glob, Configuration conf) throws IOException {
    FileStatus[] matches = glob.getFileSystem(conf).globStatus(glob, HadoopSplits::isVisible);
    return matches != null && matches.length > 0;
  }

  static boolean isVisible(Path path) {
    return !path.getName().startsWith(".") && !path.getName().startsWith("_");
  }

  public static boolean hasSubfolders(Path folder, Configuration conf) throws IOException {
    try {
      return Arrays.stream(folder.getFileSystem(conf).listStatus(folder, HadoopSplits::isVisible))
          .anyMatch(FileStatus::isDirectory);
    } catch (FileNotFoundException gone) {
      return false;
    }
  }
}
