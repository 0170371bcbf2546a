package dev.forager.cli.internal.input;

import dev.forager.json.internal.engine.FileRange;
import java.io.IOException;
import java.io.InputStream;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IOUtils;

/**
 * A file that a table would read. Messages call it by its name, which starts as the user's path
 * did.
 */
public record DataFile(FileSystem system, Path path, String name, long bytes) {
  /** Takes a folder that it lies in, or the file itself. */
  public String pathBelow(Path location) {
    return path.equals(location) ? path.getName() : RelativePaths.of(path, location);
  }

  public FileRange whole() {
    return new FileRange(name, 0, bytes, this::openAt);
  }

  private InputStream openAt(long offset) throws IOException {
    FSDataInputStream in = system.open(path);
    try {
      in.seek(offset);
      return in;
    } catch (IOException e) {
      IOUtils.closeStream(in);
      throw e;
    }
  }
}
