package dev.forager.cli.internal.infer;

import dev.forager.json.internal.engine.FileRange;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A local file that a table would read. */
public record DataFile(Path path, long bytes) {
  /** Takes a path as a user gives it, or a {@code file:} location. */
  public static Path locate(String text) throws IOException {
    if (text.matches("(?s)(?!file:)[a-zA-Z][\\w+.-]+://.*")) {
      throw new IOException("Only local files can be read here: copy some from " + text);
    }
    Path path = Path.of(text.replaceFirst("^file:", ""));
    if (!Files.exists(path)) {
      throw new IOException("No such file or folder: " + text);
    }
    if (!Files.isDirectory(path) && !Files.isRegularFile(path)) {
      throw new IOException(text + " is neither a file nor a folder: save its content first");
    }
    return path;
  }

  /**
   * The file itself, or all below the folder that Hadoop does not hide, in order of their names.
   */
  public static List<DataFile> under(Path path) throws IOException {
    if (!Files.isDirectory(path)) {
      return List.of(new DataFile(path, Files.size(path)));
    }
    List<DataFile> files = new ArrayList<>();
    try (Stream<Path> children = Files.list(path)) {
      for (Path child : children.filter(child -> !isHidden(child)).sorted().toList()) {
        files.addAll(under(child));
      }
    }
    return files;
  }

  public static boolean isHidden(Path path) {
    return path.getFileName().toString().matches("(?s)[._].*");
  }

  /** Takes the folder that it was found in, or the file itself. */
  public String pathBelow(Path location) {
    return (path.equals(location) ? path.getFileName() : location.relativize(path)).toString();
  }

  public FileRange whole() {
    return new FileRange(
        path.toString(),
        0,
        bytes,
        offset -> Channels.newInputStream(FileChannel.open(path).position(offset)));
  }
}
