package dev.forager.itests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** The command's server, with its metastore on disk, in a heap of 512 MB. */
public class SmallHeapCheck {
  private static final int PARTITIONS = 500;

  @Rule
  public final TemporaryFolder temporary = new TemporaryFolder(new File("").getAbsoluteFile());

  @Test
  public void oneInsertWritesManyPartitions() throws Exception {
    Path folder = temporary.getRoot().toPath();
    Files.write(
        temporary.newFolder("source").toPath().resolve("a"),
        IntStream.range(0, 50_000).mapToObj(n -> "{\"n\":" + n + "}").toList());
    Paimon paimon = new Paimon(folder.resolve("paimon"), "n INT, p INT", "partition", "p");
    StringBuilder sql =
        new StringBuilder(
            """
            SET hive.exec.max.dynamic.partitions=%1$d;
            SET hive.exec.max.dynamic.partitions.pernode=%1$d;
            CREATE EXTERNAL TABLE source (n INT) STORED AS FORAGER_JSON LOCATION %2$s;
            CREATE EXTERNAL TABLE plain (n INT) PARTITIONED BY (p INT) STORED AS FORAGER_JSON;
            CREATE EXTERNAL TABLE iceberg (n INT) PARTITIONED BY (p INT) %3$s;
            CREATE EXTERNAL TABLE paimon %4$s LOCATION %5$s;
            """
                .formatted(
                    PARTITIONS,
                    Hive.quote("file:" + folder.resolve("source")),
                    Iceberg.STORED_BY,
                    Paimon.STORED_BY,
                    Hive.quote("file:" + folder.resolve("paimon"))));
    for (String table : List.of("plain", "iceberg", "paimon")) {
      sql.append(
          """
          INSERT INTO %1$s SELECT n, n %% %2$d FROM source;
          SELECT count(*), count(DISTINCT n), count(DISTINCT p) FROM %1$s WHERE p = n %% %2$d;
          """
              .formatted(table, PARTITIONS));
    }

    // Hive fetches these partitions by their names.
    sql.append("SELECT count(n) FROM plain WHERE abs(p) < 300;");

    Command.Result result =
        Command.forager(
                folder,
                "-Xmx512m -XX:TieredStopAtLevel=1",
                "sql",
                "--format",
                "tsv",
                "-e",
                sql.toString())
            .await();

    assertThat(result.out())
        .as(result.err())
        .isEqualTo(("50000\t50000\t" + PARTITIONS + "\n").repeat(3) + "30000\n");
    assertThat(paimon.rows()).hasSize(50_000);
  }

  @Test
  public void theHeapStaysLevelOverManyCommits() throws Exception {
    Command server =
        Command.forager(
            temporary.getRoot().toPath(),
            "-Xmx512m -XX:TieredStopAtLevel=1",
            "serve",
            "--port",
            "0");
    try (Connection connection =
            DriverManager.getConnection(server.awaitOutput("/default\n").strip());
        Statement statement = connection.createStatement()) {
      statement.execute("CREATE ICEBERG TABLE t (n int)");
      // The first statements fill Hive's caches.
      commit(statement, 120);
      long before = liveBytes(server);
      commit(statement, 80);

      assertThat(liveBytes(server) - before).isLessThan(15 << 20);
    } finally {
      server.kill();
    }
  }

  private static void commit(Statement statement, int times) throws SQLException {
    for (int n = 0; n < times; n++) {
      statement.execute("INSERT INTO t VALUES (" + n + ")");
    }
  }

  private long liveBytes(Command server) throws Exception {
    List<String> jcmd =
        List.of(
            System.getProperty("java.home") + "/bin/jcmd",
            Long.toString(server.pid()),
            "GC.class_histogram");
    String histogram =
        new Command(temporary.getRoot().toPath(), Map.of(), jcmd).await().out().strip();
    return Long.parseLong(histogram.substring(histogram.lastIndexOf(' ') + 1));
  }
}
