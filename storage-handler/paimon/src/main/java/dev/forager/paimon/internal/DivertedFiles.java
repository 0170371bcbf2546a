package dev.forager.paimon.internal;

import java.io.IOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.paimon.fs.FileStatus;
import org.apache.paimon.fs.Path;
import org.apache.paimon.fs.PositionOutputStream;
import org.apache.paimon.fs.SeekableInputStream;

/**
 * Lets a writer read a table's files, while those that it adds go to the same place in another
 * folder.
 */
final class DivertedFiles extends PaimonFiles {
  private static final long serialVersionUID = 1L;

  private final Path table;
  private final Path folder;
  private final transient Map<Path, Path> diverted = new ConcurrentHashMap<>();

  DivertedFiles(Path table, Path folder, Configuration conf) {
    super(table, conf);
    this.table = table;
    this.folder = folder;
  }

  private Path twinOf(Path path) {
    if (path == null) {
      throw new IllegalArgumentException("Paimon writes outside " + table);
    }
    return path.equals(table) ? folder : child(twinOf(path.getParent()), path.getName());
  }

  private Path divert(Path path) {
    return diverted.computeIfAbsent(path, this::twinOf);
  }

  private Path find(Path path) {
    return diverted.getOrDefault(path, path);
  }

  @Override
  public PositionOutputStream newOutputStream(Path path, boolean overwrite) throws IOException {
    return super.newOutputStream(divert(path), overwrite);
  }

  @Override
  public boolean mkdirs(Path path) throws IOException {
    return super.mkdirs(twinOf(path));
  }

  @Override
  public boolean rename(Path from, Path to) throws IOException {
    return super.rename(twinOf(from), divert(to));
  }

  @Override
  public boolean delete(Path path, boolean recursive) throws IOException {
    return super.delete(twinOf(path), recursive);
  }

  @Override
  public SeekableInputStream newInputStream(Path path) throws IOException {
    return super.newInputStream(find(path));
  }

  @Override
  public FileStatus getFileStatus(Path path) throws IOException {
    return super.getFileStatus(find(path));
  }

  @Override
  public boolean exists(Path path) throws IOException {
    return super.exists(find(path));
  }
}
