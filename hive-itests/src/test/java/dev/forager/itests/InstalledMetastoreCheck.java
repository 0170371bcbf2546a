package dev.forager.itests;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.Statement;
import java.util.Map;
import org.junit.Test;

/** The Derby database of a fresh installation, on which Hive 4.0.1 cannot compare a pointer. */
public class InstalledMetastoreCheck {
  @Test
  public void anIcebergTableTakesCommits() throws Exception {
    // The metastore tries ten times before it gives up.
    Endpoint server =
        Metastore.embeddedAsInstalled()
            .startServer(Map.of("hive.hmshandler.retry.interval", "10ms"));
    try (Connection session = server.connect(System.getProperty("user.name"), Map.of());
        Statement statement = session.createStatement()) {
      statement.execute("CREATE EXTERNAL TABLE t (n INT)" + Iceberg.STORED_BY);
      statement.execute("INSERT INTO t VALUES (1)");
      statement.execute("ALTER TABLE t CHANGE n n BIGINT");
      statement.execute("INSERT INTO t VALUES (5000000000)");

      ResultSet sum = statement.executeQuery("SELECT sum(n) FROM t");
      assertThat(sum.next()).isTrue();
      assertThat(sum.getLong(1)).isEqualTo(5_000_000_001L);
    }
  }
}
