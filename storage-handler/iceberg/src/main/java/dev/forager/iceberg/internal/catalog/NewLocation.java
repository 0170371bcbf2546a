package dev.forager.iceberg.internal.catalog;

import dev.forager.core.internal.InvalidTableException;
import dev.forager.lake.internal.handler.NewTables;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.metastore.api.Database;
import org.apache.hadoop.hive.metastore.api.Table;
import org.apache.hadoop.hive.ql.metadata.Hive;
import org.apache.hadoop.hive.ql.metadata.HiveException;

/** Finds the folder of a new table. */
final class NewLocation {
  private final Table table;
  private final Configuration conf;

  NewLocation(Table table, Configuration conf) {
    this.table = table;
    this.conf = conf;
  }

  Path choose(String baseLocation) throws IOException {
    Path folder =
        baseLocation.isEmpty() ? NewTables.folder(table, conf) : withinDatabase(baseLocation);
    if (holdsAnything(new Path(folder, "metadata"))) {
      throw new InvalidTableException(
          folder
              + " holds an Iceberg table already: set "
              + MetastoreEntry.POINTER
              + " to read it, or choose another folder");
    }
    return folder;
  }

  /** Hive does not authorize this folder, so it must not be one that is in use. */
  private Path withinDatabase(String baseLocation) throws IOException {
    List<String> steps = Arrays.asList(baseLocation.split("/"));
    if (baseLocation.startsWith("/")
        || baseLocation.contains(":")
        || baseLocation.contains("\\")
        || steps.contains("..")
        || steps.contains(".")) {
      throw new InvalidTableException(
          "Invalid BASE_LOCATION '" + baseLocation + "': expected a relative path without . or ..");
    }
    Path folder = new Path(database().getLocationUri(), baseLocation);
    if (holdsAnything(folder)) {
      throw new InvalidTableException(
          "Invalid BASE_LOCATION '" + baseLocation + "': " + folder + " is not empty");
    }
    return folder;
  }

  private Database database() throws IOException {
    try {
      return Hive.get(conf, getClass()).getDatabase(table.getDbName());
    } catch (HiveException e) {
      throw new IOException(e);
    }
  }

  private boolean holdsAnything(Path folder) throws IOException {
    FileSystem files = folder.getFileSystem(conf);
    return files.exists(folder) && files.listStatus(folder).length > 0;
  }
}
