package dev.forager.itests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Instant;
import java.util.ArrayList;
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
  /** A statement on a table of the ids 0 to 2999, each with a v of 1, and the sum of v after it. */
  private enum Kind {
    CREATE("CREATE TABLE %1$s %3$s AS SELECT id, 2 + %2$s AS v FROM numbers t", 6000),
    OVERWRITE("INSERT OVERWRITE TABLE %s SELECT id, 2 + %s FROM numbers t", 6000),
    UPDATE("UPDATE %s SET v = v + 1 + %s", 6000),
    DELETE("DELETE FROM %s WHERE id + %s >= 1000", 1000),
    MERGE(
        "MERGE INTO %s t USING (SELECT id AS n FROM numbers) s ON t.id = s.n WHEN MATCHED THEN UPDATE SET v = t.v + 1 + %s",
        6000);

    final String sql;
    final int sumAfter;

    Kind(String sql, int sumAfter) {
      this.sql = sql;
      this.sumAfter = sumAfter;
    }
  }

  private record Change(WritableLake lake, Kind kind) {
    String table() {
      return lake + "_" + kind;
    }

    String sql(Kind template, String zero) {
      String key =
          lake == WritableLake.PAIMON
              ? Hive.tableProperties("primary-key", "id", "bucket", "2")
              : "";
      return template.sql.formatted(table(), zero, lake.storedBy + key);
    }
  }

  private static final String STALLS_AT_ROW_2500 =
      "length(nvl(reflect('java.lang.Thread', 'sleep', if(id = 2500, 600000L, 0L)), ''))";
  private static final List<Change> CHANGES =
      Stream.of(WritableLake.values())
          .flatMap(lake -> Stream.of(Kind.values()).map(kind -> new Change(lake, kind)))
          .toList();

  @Rule
  public final TemporaryFolder temporary = new TemporaryFolder(new File("").getAbsoluteFile());

  private Command server;
  private String url;

  private Statement startServer() throws Exception {
    server =
        Command.forager(
            temporary.getRoot().toPath(), "-XX:TieredStopAtLevel=1", "serve", "--port", "0");
    url = server.awaitOutput("/default\n").strip();
    return newSession();
  }

  private Statement newSession() throws SQLException {
    return DriverManager.getConnection(url).createStatement();
  }

  @After
  public void endServer() throws InterruptedException {
    server.kill();
  }

  @Test
  public void noTableChangesUntilTheStatementsAreRunAgain() throws Exception {
    Statement first = startServer();
    first.execute(
        "CREATE TABLE numbers STORED AS FORAGER_JSON AS SELECT posexplode(split(space(2999), ' ')) AS (id, blank)");
    for (Change change : CHANGES) {
      if (change.kind() != Kind.CREATE) {
        first.execute(change.sql(Kind.CREATE, "-1"));
      }
    }
    List<FutureTask<Boolean>> running = new ArrayList<>();
    for (Change change : CHANGES) {
      Statement session = newSession();
      FutureTask<Boolean> statement =
          new FutureTask<>(() -> session.execute(change.sql(change.kind(), STALLS_AT_ROW_2500)));
      running.add(statement);
      new Thread(statement).start();
      awaitStalledTasks(running);
    }
    server.kill();

    Statement next = startServer();
    assertThat(next.executeQuery("SHOW TABLES LIKE '%_create'").next()).isFalse();
    for (Change change : CHANGES) {
      if (change.kind() != Kind.CREATE) {
        assertThat(sum(next, change)).as("killed %s", change).isEqualTo(3000);
      }
      next.execute(change.sql(change.kind(), "0"));
      assertThat(sum(next, change)).as("repeated %s", change).isEqualTo(change.kind().sumAfter);
    }
    assertThat(LeftoversCheck.filesBelow(temporary.getRoot().toPath()))
        .noneMatch(file -> file.getName().startsWith(".hive-staging_forager"));
  }

  private void awaitStalledTasks(List<FutureTask<Boolean>> running) throws Exception {
    List<String> dump =
        List.of(System.getProperty("java.home") + "/bin/jstack", Long.toString(server.pid()));
    Instant deadline = Instant.now().plusSeconds(120);
    long stalled = 0;
    while (stalled < running.size()) {
      for (FutureTask<Boolean> statement : running) {
        if (statement.isDone()) {
          throw new AssertionError("A statement ended, with " + statement.get());
        }
      }
      assertThat(Instant.now()).as("%d stalled", stalled).isBefore(deadline);
      Thread.sleep(500);
      String threads = new Command(temporary.getRoot().toPath(), Map.of(), dump).await().out();
      stalled =
          Stream.of(threads.split("\n\n"))
              .filter(
                  thread -> thread.contains("(sleeping)") && thread.contains("GenericUDFReflect"))
              .count();
    }
  }

  private static int sum(Statement session, Change change) throws SQLException {
    int sum = 0;
    try (ResultSet rows = session.executeQuery("SELECT v FROM " + change.table())) {
      while (rows.next()) {
        sum += rows.getInt(1);
      }
    }
    return sum;
  }
}
