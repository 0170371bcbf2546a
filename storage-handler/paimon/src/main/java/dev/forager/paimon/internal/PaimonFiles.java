package dev.forager.paimon.internal;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import org.apache.hadoop.conf.Configuration;
import org.apache.paimon.catalog.CatalogContext;
import org.apache.paimon.fs.FileIO;
import org.apache.paimon.fs.FileStatus;
import org.apache.paimon.fs.Path;
import org.apache.paimon.fs.PositionOutputStream;
import org.apache.paimon.fs.SeekableInputStream;
import org.apache.paimon.fs.hadoop.HadoopFileIO;
import org.apache.paimon.fs.local.LocalFileIO;
import org.apache.paimon.options.Options;

/** Paimon's way to a table's files, which is always Hadoop's, or the JDK's for local ones. */
class PaimonFiles implements FileIO {
  private static final long serialVersionUID = 1L;

  private final Path table;
  private final LocalFileIO local = new LocalFileIO();
  private final HadoopFileIO hadoop;

  PaimonFiles(Path table, Configuration conf) {
    this.table = table;
    hadoop = new HadoopFileIO(table);
    hadoop.configure(CatalogContext.create(new Options(), conf));
  }

  /**
   * Hadoop's checksum files would go stale when another engine writes the table. A table's data
   * files may be on other file systems than its folder.
   */
  private FileIO of(Path path) {
    return isLocal(path) ? local : hadoop;
  }

  private static boolean isLocal(Path path) {
    return "file".equals(path.toUri().getScheme());
  }

  static Path path(org.apache.hadoop.fs.Path path) {
    return new Path(path.toUri());
  }

  /** A colon in the name would otherwise end a scheme. */
  static Path child(Path folder, String name) {
    return new Path(folder, new Path(null, null, "./" + name));
  }

  /**
   * A commit is a rename that fails if the name is taken, which a local rename does not promise.
   */
  @Override
  public boolean rename(Path from, Path to) throws IOException {
    if (!isLocal(from)) {
      return hadoop.rename(from, to);
    }
    java.nio.file.Path source = local.toFile(from).toPath();
    try {
      Files.createLink(local.toFile(to).toPath(), source);
    } catch (java.nio.file.FileAlreadyExistsException taken) {
      return false;
    } catch (FileSystemException | UnsupportedOperationException noLinks) {
      return local.rename(from, to);
    }
    local.deleteQuietly(from);
    return true;
  }

  @Override
  public boolean isObjectStore() {
    return of(table).isObjectStore();
  }

  @Override
  public void configure(CatalogContext context) {
    hadoop.configure(context);
  }

  @Override
  public SeekableInputStream newInputStream(Path path) throws IOException {
    return of(path).newInputStream(path);
  }

  @Override
  public PositionOutputStream newOutputStream(Path path, boolean overwrite) throws IOException {
    return of(path).newOutputStream(path, overwrite);
  }

  @Override
  public void overwriteFileUtf8(Path path, String content) throws IOException {
    of(path).overwriteFileUtf8(path, content);
  }

  @Override
  public FileStatus getFileStatus(Path path) throws IOException {
    return of(path).getFileStatus(path);
  }

  @Override
  public FileStatus[] listStatus(Path path) throws IOException {
    return of(path).listStatus(path);
  }

  @Override
  public boolean exists(Path path) throws IOException {
    return of(path).exists(path);
  }

  @Override
  public boolean delete(Path path, boolean recursive) throws IOException {
    return of(path).delete(path, recursive);
  }

  @Override
  public boolean mkdirs(Path path) throws IOException {
    return of(path).mkdirs(path);
  }
}
