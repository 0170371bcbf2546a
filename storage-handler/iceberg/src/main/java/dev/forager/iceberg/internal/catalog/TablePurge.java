package dev.forager.iceberg.internal.catalog;

import dev.forager.iceberg.internal.table.IcebergFiles;
import java.io.IOException;
import java.util.Set;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.iceberg.BaseTable;
import org.apache.iceberg.CatalogUtil;
import org.apache.iceberg.ReachableFileUtil;
import org.apache.iceberg.StaticTableOperations;
import org.apache.iceberg.TableMetadata;

/**
 * Deletes the files that a table's metadata names, and the folders that this empties. Others' files
 * stay.
 */
public final class TablePurge {
  private TablePurge() {}

  public static void run(TableMetadata metadata, IcebergFiles files) throws IOException {
    Set<String> history =
        ReachableFileUtil.metadataFileLocations(
            new BaseTable(new StaticTableOperations(metadata, files), metadata.location()), true);
    CatalogUtil.dropTableData(files, metadata);
    history.forEach(files::deleteFile);
    FileSystem system = files.fileSystem();
    prune(new Path(files.location(), "data"), system);
    prune(new Path(files.location(), "metadata"), system);
    deleteIfEmpty(files.location(), system);
  }

  private static void prune(Path folder, FileSystem files) throws IOException {
    if (files.exists(folder)) {
      for (FileStatus child : files.listStatus(folder)) {
        if (child.isDirectory()) {
          prune(child.getPath(), files);
        }
      }
      deleteIfEmpty(folder, files);
    }
  }

  private static void deleteIfEmpty(Path folder, FileSystem files) throws IOException {
    if (files.exists(folder) && files.listStatus(folder).length == 0) {
      files.delete(folder, false);
    }
  }
}
