package dev.forager.cli.internal.input;

import java.io.File;
import java.io.IOException;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;

/** Hadoop's file systems, as the site files in HADOOP_CONF_DIR configure them. */
public final class HadoopFileSystems {
  private static final String FOLDER_VARIABLE = "HADOOP_CONF_DIR";

  private final Configuration configuration = new Configuration();
  private final FileSystem local = new RawLocalFileSystem();

  public HadoopFileSystems() throws IOException {
    addSiteFiles(configuration);
    local.initialize(local.getUri(), configuration);
  }

  private static void addSiteFiles(Configuration configuration) {
    Stream.ofNullable(System.getenv(FOLDER_VARIABLE))
        .filter(folder -> !folder.isEmpty())
        .flatMap(
            folder ->
                Stream.of("core-site.xml", "hdfs-site.xml").map(name -> new File(folder, name)))
        .filter(File::isFile)
        .forEach(file -> configuration.addResource(new Path(file.toURI())));
  }

  /**
   * What the embedded server needs to reach the same places. Its default file system stays local.
   */
  public static Map<String, String> serverSettings() {
    Configuration site = new Configuration(false);
    addSiteFiles(site);
    return site.getValByRegex(
        "^(?!fs\\.(default|file\\.))(fs|dfs|ipc|hadoop\\.security\\.credential)\\.");
  }

  public Configuration configuration() {
    return configuration;
  }

  /**
   * Local files are read without Hadoop's cache, from which a server in this process must get its
   * own kind, and without checksum files, which cannot be named for a name that has a colon.
   */
  FileSystem of(Path path) throws IOException {
    if (NamedFiles.isLocal(path)) {
      return local;
    }
    try {
      return path.getFileSystem(configuration);
    } catch (IOException | RuntimeException e) {
      throw new IOException(
          "Cannot reach "
              + path
              + ": "
              + e.getMessage()
              + ". "
              + FOLDER_VARIABLE
              + " names the folder of your core-site.xml, and a file system's jars belong in Forager's lib folder",
          e);
    }
  }
}
