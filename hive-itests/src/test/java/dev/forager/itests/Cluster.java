package dev.forager.itests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.forager.cli.internal.server.DialectSettings;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FileUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;

/**
 * HDFS and YARN, whose containers have JVMs of their own and none of Forager's jars on their class
 * path. It starts when first needed, and ends with the tests.
 */
final class Cluster {
  /** The ways for the jars to reach the tasks. Each has a HiveServer2 of its own. */
  enum Supply implements Endpoint {
    ADD_JAR,
    AUX_PATH;

    @Override
    public Connection connect(String user, Map<String, String> session)
        throws IOException, InterruptedException, SQLException {
      Connection connection = get().server(this).connect(user, session);
      if (this == ADD_JAR) {
        try (Statement statement = connection.createStatement()) {
          for (Path jar : Engines.jars()) {
            statement.execute("ADD JAR " + jar);
          }
        }
      }
      return connection;
    }
  }

  static final int BLOCK_BYTES = 64 << 10;

  private static final Path ROOT = Path.of("cluster").toAbsolutePath();
  private static final String JAVA_HOME = System.getProperty("java.home");
  private static final List<String> OPTIONS =
      List.of(
          Engines.opens(),
          "-javaagent:"
              + Engines.SOURCE.resolve("hive-itests/engines/cluster/target/forager-cluster.jar"),
          "-Djava.net.preferIPv4Stack=true",
          "-Djdk.net.hosts.file=" + ROOT.resolve("hosts"));

  private static Cluster started;

  private final List<Path> classPath = new ArrayList<>(List.of(ROOT.resolve("conf")));
  private final Map<Supply, Endpoint> servers = new EnumMap<>(Supply.class);
  private final FileSystem hdfs;

  static Cluster get() throws IOException, InterruptedException {
    if (started == null) {
      started = new Cluster();
    }
    return started;
  }

  private Cluster() throws IOException, InterruptedException {
    FileUtils.deleteDirectory(ROOT.toFile());
    Engines.writeSite(ROOT.resolve("conf/core-site.xml"), ObjectStore.start(ROOT.resolve("store")));
    Engines.writeSite(
        ROOT.resolve("conf/hdfs-site.xml"),
        Map.of("dfs.namenode.fs-limits.min-block-size", "0", "dfs.replication", "1"));
    // No other name resolves, so nothing can reach for a host outside.
    Files.writeString(
        ROOT.resolve("hosts"),
        "127.0.0.1 localhost " + InetAddress.getLocalHost().getHostName() + "\n");
    classPath.addAll(Engines.classPath("hive-itests/engines/cluster"));
    List<String> arguments = new ArrayList<>(OPTIONS);
    arguments.addAll(
        List.of(
            "-Xmx1g",
            "-Dlog4j2.configurationFile=" + Engines.LOGGING,
            "-Dforager.log=" + ROOT.resolve("cluster.log"),
            "dev.forager.cluster.internal.MiniCluster",
            ROOT.toString()));
    String address =
        Engines.start(JAVA_HOME, classPath, ROOT.resolve("errors.log"), arguments)
            .inputReader(UTF_8)
            .readLine();
    assertThat(address).as("the cluster, which logs to %s", ROOT).startsWith("hdfs://localhost:");
    hdfs = FileSystem.get(URI.create(address), new Configuration());
  }

  private Endpoint server(Supply supply) throws IOException, InterruptedException {
    if (!servers.containsKey(supply)) {
      Map<String, String> settings = new HashMap<>(onYarn());
      List<Path> serverPath = new ArrayList<>(classPath);
      if (supply == Supply.AUX_PATH) {
        // Hive's start script does these two things with the jars of the aux path.
        serverPath.addAll(Engines.jars());
        settings.put(
            "hive.aux.jars.path",
            Engines.jars().stream().map(jar -> "file://" + jar).collect(joining(",")));
        settings.putAll(DialectSettings.of(Engines.LIB.getParent()));
      }
      settings.put("hive.metastore.warehouse.dir", hdfs.getUri() + "/" + supply + "/managed");
      settings.put(
          "hive.metastore.warehouse.external.dir", hdfs.getUri() + "/" + supply + "/external");
      servers.put(
          supply,
          new HiveProcess(ROOT.resolve(supply.name()), JAVA_HOME, OPTIONS, serverPath, settings));
    }
    return servers.get(supply);
  }

  private Map<String, String> onYarn() {
    String options =
        String.join(" ", OPTIONS) + " -Xmx700m -XX:TieredStopAtLevel=1 -XX:+UseSerialGC";
    String environment = "JAVA_HOME=" + JAVA_HOME;
    return Map.ofEntries(
        Map.entry("fs.defaultFS", hdfs.getUri().toString()),
        Map.entry("mapreduce.framework.name", "yarn"),
        // By default Hive blanks the stores' keys in what it sends to tasks.
        Map.entry("hive.conf.hidden.list", "javax.jdo.option.ConnectionPassword"),
        // Otherwise Hive makes no split smaller than half of its default block.
        Map.entry("mapreduce.input.fileinputformat.split.minsize", "2"),
        Map.entry("tez.local.mode", "false"),
        Map.entry("tez.local.mode.without.network", "false"),
        Map.entry(
            "tez.cluster.additional.classpath.prefix",
            classPath.stream().map(Path::toString).collect(joining(File.pathSeparator))),
        Map.entry("tez.user.classpath.first", "true"),
        Map.entry("tez.am.launch.cmd-opts", options),
        Map.entry("hive.tez.java.opts", options),
        Map.entry("tez.am.launch.env", environment),
        Map.entry("tez.task.launch.env", environment),
        Map.entry("hive.tez.container.size", "1024"),
        Map.entry("tez.am.task.max.failed.attempts", "2"),
        Map.entry("tez.am.node-blacklisting.enabled", "false"),
        Map.entry("tez.am.am-rm.heartbeat.interval-ms.max", "100"),
        Map.entry("tez.am.container.reuse.non-local-fallback.enabled", "true"),
        Map.entry("tez.am.container.reuse.locality.delay-allocation-millis", "0"),
        Map.entry("tez.task.am.heartbeat.interval-ms.max", "100"),
        Map.entry("tez.dag.status.pollinterval-ms", "100"),
        Map.entry("hive.tez.exec.print.summary", "true"));
  }

  FileSystem hdfs() {
    return hdfs;
  }

  /**
   * Copies a local folder to the same path in HDFS, in small blocks, and returns its LOCATION
   * clause.
   */
  String upload(Path folder) throws IOException {
    for (File file : FileUtils.listFiles(folder.toFile(), null, true)) {
      if (!file.getName().endsWith(".crc")) {
        try (OutputStream out =
            hdfs.create(
                new org.apache.hadoop.fs.Path(file.getPath()),
                true,
                4096,
                (short) 1,
                BLOCK_BYTES)) {
          Files.copy(file.toPath(), out);
        }
      }
    }
    return location(folder);
  }

  String location(Path folder) {
    return " LOCATION " + Hive.quote(hdfs.getUri() + folder.toString());
  }
}
