package dev.forager.cli.internal.server;

import dev.forager.cli.internal.input.WarehouseFolders;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;

/**
 * A folder that keeps a server's tables between runs. One process has it at a time, until that
 * ends.
 */
public final class Warehouse {
  private static final String FORMAT = "1";

  private final Path folder;

  /** Holds the lock. Closing any other handle of this file would release it. */
  private final FileChannel marker;

  private Warehouse(Path folder, FileChannel marker) throws IOException {
    this.folder = folder;
    this.marker = marker;
    ServeNotice.removeFrom(folder);
    if (marker.size() == 0) {
      describe();
    } else {
      checkDescription();
    }
  }

  public static boolean isAt(Path path) {
    return Files.exists(path.resolve(WarehouseFolders.MARKER));
  }

  /** Opens or creates a warehouse. Empty if another process has it. */
  public static Optional<Warehouse> take(Path path) throws IOException {
    String[] names = path.toFile().list();
    if (Files.exists(path) && (names == null || (names.length > 0 && !isAt(path)))) {
      throw new IOException(
          path + " is neither a warehouse nor an empty folder. Name another with --warehouse");
    }
    Path folder =
        Files.isDirectory(path) ? path.toRealPath() : Files.createDirectories(path).toRealPath();
    FileChannel marker =
        FileChannel.open(
            folder.resolve(WarehouseFolders.MARKER),
            StandardOpenOption.CREATE,
            StandardOpenOption.READ,
            StandardOpenOption.WRITE);
    if (marker.tryLock() == null) {
      marker.close();
      return Optional.empty();
    }
    return Optional.of(new Warehouse(folder, marker));
  }

  private void describe() throws IOException {
    Properties description = new Properties();
    description.putAll(Map.of("format", FORMAT, "folder", folder.toString()));
    description.store(Channels.newOutputStream(marker), "The tables of the forager command");
  }

  private void checkDescription() throws IOException {
    Properties description = new Properties();
    description.load(Channels.newInputStream(marker));
    if (!FORMAT.equals(description.getProperty("format"))) {
      throw new IOException(
          "The warehouse "
              + folder
              + " has the format "
              + description.getProperty("format")
              + ", and this version of Forager reads only "
              + FORMAT);
    }
    // Locations are absolute, so after a move its tables would seem empty, and a copy would write
    // to the original.
    Path origin = Path.of(description.getProperty("folder"));
    if (!Files.exists(origin) || !Files.isSameFile(origin, folder)) {
      throw new IOException(
          "The warehouse "
              + folder
              + " was made as "
              + origin
              + ", and its tables point there. Move it back, or put a symbolic link to it in that place");
    }
  }

  public Path folder() {
    return folder;
  }

  /** What takes the place of the settings for a metastore in memory. */
  public Map<String, String> settings() {
    return Map.of(
        // Derby's URLs cannot hold every path.
        "derby.system.home",
        folder.toString(),
        "javax.jdo.option.ConnectionURL",
        "jdbc:derby:metastore;create=true",
        "hive.metastore.warehouse.dir",
        "file:" + folder.resolve("managed"),
        "hive.metastore.warehouse.external.dir",
        "file:" + folder.resolve("external"));
  }
}
