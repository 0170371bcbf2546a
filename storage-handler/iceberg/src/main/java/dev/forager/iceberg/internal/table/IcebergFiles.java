package dev.forager.iceberg.internal.table;

import dev.forager.core.internal.InvalidTableException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.iceberg.ContentFile;
import org.apache.iceberg.FileFormat;
import org.apache.iceberg.hadoop.HadoopInputFile;
import org.apache.iceberg.hadoop.HadoopOutputFile;
import org.apache.iceberg.io.FileIO;
import org.apache.iceberg.io.InputFile;
import org.apache.iceberg.io.OutputFile;

/**
 * The files under a table's LOCATION. That is all that Hive authorizes, so metadata that names any
 * other file is refused. The file system is opened once, as the user, for Iceberg's threads too.
 */
public final class IcebergFiles implements FileIO {
  private static final long serialVersionUID = 1L;

  private final transient Configuration conf;
  private final transient FileSystem files;
  private final Path location;

  public IcebergFiles(Path location, Configuration conf) throws IOException {
    this.conf = conf;
    files = location.getFileSystem(conf);
    this.location = files.makeQualified(location);
  }

  public Path location() {
    return location;
  }

  public FileSystem fileSystem() {
    return files;
  }

  public Configuration conf() {
    return conf;
  }

  public Path confined(String file) {
    Path path = new Path(file).makeQualified(location.toUri(), location);
    for (Path folder = path.getParent(); folder != null; folder = folder.getParent()) {
      if (folder.equals(location)) {
        return path;
      }
    }
    throw new InvalidTableException(file + " does not lie under the table's LOCATION, " + location);
  }

  @Override
  public InputFile newInputFile(String file) {
    return HadoopInputFile.fromPath(confined(file), files, conf);
  }

  @Override
  public InputFile newInputFile(String file, long length) {
    return HadoopInputFile.fromPath(confined(file), length, files, conf);
  }

  /** A data or delete file for Iceberg's readers. */
  public InputFile rowFile(ContentFile<?> file) {
    // Hive's settings for its own ORC tables would change values here too.
    Configuration settings = file.format() == FileFormat.ORC ? new Configuration(false) : conf;
    InputFile input =
        HadoopInputFile.fromPath(confined(BundledIceberg.location(file)), files, settings);
    // Avro takes the end of a truncated file for the end of its rows.
    if (file.format() == FileFormat.AVRO && input.getLength() < file.fileSizeInBytes()) {
      throw new InvalidTableException(
          input.location()
              + " is cut short: it has "
              + input.getLength()
              + " of its "
              + file.fileSizeInBytes()
              + " bytes");
    }
    return input;
  }

  @Override
  public OutputFile newOutputFile(String file) {
    return HadoopOutputFile.fromPath(confined(file), files, conf);
  }

  @Override
  public void deleteFile(String file) {
    try {
      files.delete(confined(file), false);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public void move(String from, String to) throws IOException {
    Path target = confined(to);
    if (!files.mkdirs(target.getParent()) || !files.rename(confined(from), target)) {
      throw new IOException("Cannot move " + from + " to " + to);
    }
  }

  @Override
  public Map<String, String> properties() {
    return Collections.emptyMap();
  }
}
