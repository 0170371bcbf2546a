package dev.forager.itests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.forager.cli.internal.server.Statements;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.junit.After;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** What the command's server leaves on disk when a write fails, or when it is killed. */
public class LeftoversCheck {
  private static final List<String> TABLES =
      List.of("plain", "zipped", "iceberg", "appended", "keyed");
  private static final String MANY_ROWS =
      " SELECT concat(sha2(concat(a.n, '-', b.n), 512), uuid()), a.n %% 2 FROM numbers a, numbers b WHERE a.n < %d";

  @Rule
  public final TemporaryFolder temporary = new TemporaryFolder(new File("").getAbsoluteFile());

  private Command server;
  private Statement statement;

  private Path path(String name) {
    return temporary.getRoot().toPath().resolve(name);
  }

  private String options() {
    return "-XX:TieredStopAtLevel=1 -Djava.io.tmpdir=" + path("tmp");
  }

  @Before
  public void startServerWithTables() throws Exception {
    temporary.newFolder("tmp");
    server = Command.forager(path("."), options(), "serve", "--port", "0");
    Connection connection = DriverManager.getConnection(server.awaitOutput("/default\n").strip());
    statement = connection.createStatement();
    new Paimon(path("tables/appended"), "s STRING, p INT", "partition", "p");
    new Paimon(path("tables/keyed"), "s STRING NOT NULL, p INT", "primary-key", "s", "bucket", "1");
    String partitioned = "(s STRING) PARTITIONED BY (p INT)";
    create("plain", partitioned + " STORED AS FORAGER_JSON");
    create(
        "zipped",
        partitioned + " STORED AS FORAGER_JSON",
        "mcfed.mapreduce.output.fileoutputformat.compress",
        "true",
        "mcfed.mapreduce.output.fileoutputformat.compress.codec",
        "org.apache.hadoop.io.compress.GzipCodec");
    create("iceberg", partitioned + Iceberg.STORED_BY);
    create("appended", Paimon.STORED_BY);
    create("keyed", Paimon.STORED_BY);
    statement.execute(
        "CREATE VIEW numbers AS SELECT n FROM (SELECT posexplode(split(space(4000), ' ')) AS (n, x)) t");
  }

  private void create(String table, String definition, String... properties) throws SQLException {
    statement.execute(
        "CREATE EXTERNAL TABLE %s %s LOCATION %s%s"
            .formatted(
                table,
                definition,
                Hive.quote("file:" + path("tables").resolve(table)),
                Hive.tableProperties(properties)));
  }

  @After
  public void endServer() throws InterruptedException {
    server.kill();
  }

  /** A limit on a file's size fails the same calls as a full disk, and needs no privilege. */
  @Test
  public void aWriteThatFindsNoRoomGivesItsSpaceBack() throws Exception {
    List<String> limit = List.of("prlimit", "--pid=" + server.pid(), "--fsize=4000000");
    assertThat(new Command(path("."), Map.of(), limit).await().status()).isZero();

    for (String table : TABLES) {
      String insert = "INSERT INTO " + table + MANY_ROWS.formatted(100);
      assertThatThrownBy(() -> Statements.execute(statement, insert))
          .as(table)
          .hasMessageContaining("File too large");

      statement.execute("INSERT INTO " + table + " VALUES ('later', 1)");
      ResultSet count = statement.executeQuery("SELECT count(s) FROM " + table);
      assertThat(count.next()).isTrue();
      assertThat(count.getInt(1)).as(table).isEqualTo(1);
      assertThat(deletedButOpen()).as(table).isEmpty();
      assertThat(Stream.concat(filesBelow(path("tables")), filesBelow(path("tmp"))))
          .as(table)
          .noneMatch(file -> file.length() > 3_000_000);
    }
  }

  /** Hive closes a statement's log by itself, a minute later. */
  private Stream<String> deletedButOpen() throws IOException, InterruptedException {
    List<String> listing = List.of("ls", "-l", "/proc/" + server.pid() + "/fd");
    return new Command(path("."), Map.of(), listing)
        .await()
        .out()
        .lines()
        .filter(file -> file.endsWith("(deleted)") && !file.contains("/operations/"));
  }

  /** Bears with files that vanish meanwhile. */
  static Stream<File> filesBelow(Path folder) {
    return Stream.ofNullable(folder.toFile().listFiles())
        .flatMap(Stream::of)
        .flatMap(file -> Stream.concat(Stream.of(file), filesBelow(file.toPath())));
  }

  private long stagingFolders() {
    return filesBelow(path("tables"))
        .filter(file -> file.getName().startsWith(".hive-staging_forager"))
        .count();
  }

  @Test
  public void theNextServerDeletesWhatAKilledOneLeft() throws Exception {
    FutureTask<Boolean> insert =
        new FutureTask<>(
            () ->
                statement.execute(
                    "FROM ("
                        + MANY_ROWS.formatted(4000)
                        + ") r INSERT INTO plain SELECT * INSERT INTO iceberg SELECT * INSERT INTO appended SELECT *"));
    new Thread(insert).start();
    while (!insert.isDone() && stagingFolders() < 2) {
      Thread.sleep(50);
    }
    assertThat(insert).isNotDone();
    server.kill();
    assertThat(path("tmp")).isNotEmptyDirectory();

    Command.Result next =
        Command.forager(
                path("."),
                options(),
                "sql",
                "--format",
                "tsv",
                "-e",
                "SELECT count(s) FROM iceberg")
            .await();

    assertThat(next).isEqualTo(new Command.Result(0, "0\n", ""));
    assertThat(path("tmp")).isEmptyDirectory();
    assertThat(filesBelow(path("tables")))
        .noneMatch(file -> file.getName().startsWith(".hive-staging"));
  }
}
