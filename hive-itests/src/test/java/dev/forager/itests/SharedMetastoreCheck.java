package dev.forager.itests;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import java.util.stream.IntStream;
import org.junit.After;
import org.junit.BeforeClass;
import org.junit.Rule;
import org.junit.Test;

/**
 * Two HiveServer2s write the same tables at once, through a metastore in a third process, whose
 * database has no tables for locks.
 */
public class SharedMetastoreCheck {

  private static final int INSERTS_A_SERVER = 6;
  private static final int ROWS_AN_INSERT = 50;
  private static final List<Endpoint> SERVERS = new ArrayList<>();

  @Rule public final Hive hive = new Hive(SERVERS.get(0));

  @BeforeClass
  public static void startServers() throws Exception {
    Metastore metastore = Metastore.start(false);
    SERVERS.add(metastore.startServer(Map.of()));
    SERVERS.add(metastore.startServer(Map.of()));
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
