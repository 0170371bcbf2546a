package dev.forager.itests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.forager.cli.internal.server.EmbeddedHive;
import dev.forager.cli.internal.server.ServerSettings;
import java.io.File;
import java.net.InetAddress;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.After;
import org.junit.BeforeClass;
import org.junit.Rule;
import org.junit.Test;

/** Two HiveServer2s write the same tables at once, through a metastore in a third process. */
public class SharedMetastoreCheck {
  private static final String JAVA_HOME = System.getProperty("java.home");
  private static final int INSERTS_A_SERVER = 6;
  private static final int ROWS_AN_INSERT = 50;
  private static final List<Endpoint> SERVERS = new ArrayList<>();

  @Rule public final Hive hive = new Hive(SERVERS.get(0));

  @BeforeClass
  public static void startServers() throws Exception {
    Path root = Server.root().resolve("shared-metastore");
    List<Path> classPath =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
            .map(Path::of)
            .toList();
    Map<String, String> remote =
        Map.of("hive.metastore.uris", startMetastore(root.resolve("metastore"), classPath));
    for (String name : List.of("first", "second")) {
      SERVERS.add(
          new HiveProcess(
              root.resolve(name), JAVA_HOME, List.of(Engines.opens()), classPath, remote));
    }
  }

  private static String startMetastore(Path root, List<Path> classPath) throws Exception {
    int port = EmbeddedHive.freePort();
    Map<String, String> settings = new HashMap<>(ServerSettings.of(root, port));
    settings.put("hive.metastore.thrift.bind.host", "127.0.0.1");
    settings.put("hive.metastore.port", Integer.toString(port));
    Engines.writeSite(root.resolve("hive-site.xml"), settings);
    Engines.serve(
        JAVA_HOME,
        Stream.concat(Stream.of(root), classPath.stream()).toList(),
        root.resolve("server.log"),
        List.of(
            Engines.opens(),
            "-Dderby.stream.error.file=" + root.resolve("derby.log"),
            "-Dforager.log=" + root.resolve("hive.log"),
            "org.apache.hadoop.hive.metastore.HiveMetaStore"));
    Engines.awaitPort(port);
    return "thrift://127.0.0.1:" + port;
  }

  @After
  public void serversListenOnLoopbackAlone() throws Exception {
    assertThat(Engines.listeningAddresses()).isNotEmpty().allMatch(InetAddress::isLoopbackAddress);
  }

  @Test
  public void json() throws Exception {
    hive.create("t", "(n INT) PARTITIONED BY (p INT) STORED AS FORAGER_JSON");
    addPartitions();
    expectEachRowOnce();
  }

  @Test
  public void namedJson() throws Exception {
    hive.create(
        "t",
        "(n INT) PARTITIONED BY (p INT) STORED AS FORAGER_JSON",
        "odps.external.data.output.prefix",
        "part_");
    addPartitions();
    expectEachRowOnce();
  }

  @Test
  public void iceberg() throws Exception {
    hive.create("t", "(n INT) PARTITIONED BY (p INT)" + Iceberg.STORED_BY);
    expectEachRowOnce();
  }

  @Test
  public void paimon() throws Exception {
    new Paimon(hive.folder("t"), "n INT, p INT", "partition", "p");
    hive.create("t", Paimon.STORED_BY);
    expectEachRowOnce();
  }

  @Test
  public void paimonWithKeys() throws Exception {
    new Paimon(hive.folder("t"), "n INT NOT NULL, p INT", "primary-key", "n", "bucket", "2");
    hive.create("t", Paimon.STORED_BY);
    expectEachRowOnce();
  }

  /** Hive empties the folder of a partition that it takes for new, whatever the table's format. */
  private void addPartitions() throws SQLException {
    hive.run("ALTER TABLE t ADD PARTITION (p=0) PARTITION (p=1)");
  }

  private void expectEachRowOnce() throws Exception {
    try (Hive other = hive.join(SERVERS.get(1), System.getProperty("user.name"))) {
      for (int round = 0; round < INSERTS_A_SERVER; round++) {
        int first = 2 * round * ROWS_AN_INSERT;
        FutureTask<Void> meanwhile = new FutureTask<>(() -> insert(other, first + ROWS_AN_INSERT));
        new Thread(meanwhile).start();
        insert(hive, first);
        meanwhile.get();
      }

      List<String> all =
          IntStream.range(0, 2 * INSERTS_A_SERVER * ROWS_AN_INSERT)
              .mapToObj(Integer::toString)
              .toList();
      assertThat(hive.rows("SELECT n FROM t")).containsExactlyInAnyOrderElementsOf(all);
      assertThat(other.rows("SELECT n FROM t")).containsExactlyInAnyOrderElementsOf(all);
    }
  }

  private static Void insert(Hive session, int first) throws SQLException {
    session.run(
        "INSERT INTO t SELECT %d + n, n %% 2 FROM (SELECT posexplode(split(space(%d), ' ')) AS (n, x)) numbers"
            .formatted(first, ROWS_AN_INSERT - 1));
    return null;
  }
}
