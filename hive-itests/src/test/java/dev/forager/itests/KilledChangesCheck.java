package dev.forager.itests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.junit.After;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/**
 * The command's server is killed in the middle of each kind of statement, and the next runs them
 * again.
 */
public class KilledChangesCheck {
  /**
   * Statements that follow each other on a table of the ids 0 to 2999, with the sum of v after
   * each.
   */
  private enum Kind {
    CREATE("CREATE TABLE %1$s %3$s AS SELECT id, 2 + %2$s AS v FROM numbers t", 6000),

    UPDATE("UPDATE %s SET v = v + 1 + %s", 9000),
    MERGE(
        "MERGE INTO %s t USING (SELECT id AS n FROM numbers) s ON t.id = s.n WHEN MATCHED THEN UPDATE SET v = t.v + 1 + %s",
        12000),
    DELETE("DELETE FROM %s WHERE id + %s >= 1000", 4000),
    INSERT("INSERT INTO %s SELECT id + 3000, 1 + %s FROM numbers", 7000),
    OVERWRITE("INSERT OVERWRITE TABLE %s SELECT id, 5 + %s FROM numbers", 15000);

    final String sql;
    final int sumAfter;

    Kind(String sql, int sumAfter) {
      this.sql = sql;
      this.sumAfter = sumAfter;
    }

    /** Takes an expression whose value is 0. */
    String on(WritableLake lake, String zero) {
      String key =
          lake == WritableLake.PAIMON
              ? Hive.tableProperties("primary-key", "id", "bucket", "2")
              : "";
      return sql.formatted(lake, zero, lake.storedBy + key);
    }
  }

  private static final String STALLS_AT_ROW_2500 =
      "length(nvl(reflect('java.lang.Thread', 'sleep', if(id = 2500, 600000L, 0L)), ''))";

  @Rule
  public final TemporaryFolder temporary = new TemporaryFolder(new File("").getAbsoluteFile());

  private Command server;
  private Statement session;

  private void startServer() throws Exception {
    server =
        Command.forager(
            temporary.getRoot().toPath(), "-XX:TieredStopAtLevel=1", "serve", "--port", "0");
    session =
        DriverManager.getConnection(server.awaitOutput("/default\n").strip()).createStatement();
  }

  @After
  public void endServer() throws InterruptedException {
    server.kill();
  }

  @Test
  public void noTableChangesUntilTheStatementIsRunAgain() throws Exception {
    startServer();
    session.execute(
        "CREATE TABLE numbers STORED AS FORAGER_JSON AS SELECT posexplode(split(space(2999), ' ')) AS (id, blank)");
    for (WritableLake lake : WritableLake.values()) {
      killDuring(Kind.CREATE.on(lake, STALLS_AT_ROW_2500));
      assertThat(session.executeQuery("SHOW TABLES LIKE '" + lake + "'").next()).isFalse();
      for (Kind kind : Kind.values()) {
        if (kind != Kind.CREATE) {
          int before = sum(lake);
          killDuring(kind.on(lake, STALLS_AT_ROW_2500));
          assertThat(sum(lake)).as("killed %s on %s", kind, lake).isEqualTo(before);
        }
        session.execute(kind.on(lake, "0"));
        assertThat(sum(lake)).as("repeated %s on %s", kind, lake).isEqualTo(kind.sumAfter);
      }
    }
    assertThat(LeftoversCheck.filesBelow(temporary.getRoot().toPath()))
        .noneMatch(file -> file.getName().startsWith(".hive-staging_forager"));
  }

  private void killDuring(String sql) throws Exception {
    FutureTask<Boolean> running = new FutureTask<>(() -> session.execute(sql));
    new Thread(running).start();
    while (!hasStalledTask()) {
      assertThat(running).as(sql).isNotDone();
      Thread.sleep(500);
    }
    server.kill();
    startServer();
  }

  private boolean hasStalledTask() throws Exception {
    List<String> dump =
        List.of(System.getProperty("java.home") + "/bin/jstack", Long.toString(server.pid()));
    String threads = new Command(temporary.getRoot().toPath(), Map.of(), dump).await().out();
    return Stream.of(threads.split("\n\n"))
        .anyMatch(thread -> thread.contains("(sleeping)") && thread.contains("GenericUDFReflect"));
  }

  private int sum(WritableLake lake) throws SQLException {
    int sum = 0;
    try (ResultSet rows = session.executeQuery("SELECT v FROM " + lake)) {
      while (rows.next()) {
        sum += rows.getInt(1);
      }
    }
    return sum;
  }
}
