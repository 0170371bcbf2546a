package dev.forager.iceberg.internal.catalog;

import dev.forager.iceberg.internal.table.IcebergFiles;
import java.io.IOException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;

/**
 * A table whose catalog is its own folder, in which each commit is the next numbered metadata file.
 */
public final class HadoopCatalogFolder {
  private static final Pattern VERSION =
      Pattern.compile("v(\\d{1,18})(\\.gz)?\\.metadata\\.json(\\.gz)?");

  private HadoopCatalogFolder() {}

  /** Lists the folder, since version-hint.text is written after a commit, and may lag. */
  public static Optional<String> latest(IcebergFiles files) throws IOException {
    Path folder = new Path(files.location(), "metadata");
    if (!files.fileSystem().exists(folder)) {
      return Optional.empty();
    }
    return Arrays.stream(
            files
                .fileSystem()
                .listStatus(folder, file -> VERSION.matcher(file.getName()).matches()))
        .map(FileStatus::getPath)
        .max(
            Comparator.comparingLong(
                file -> Long.parseLong(VERSION.matcher(file.getName()).replaceFirst("$1"))))
        .map(Path::toString);
  }
}
