package dev.forager.itests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.forager.cli.internal.server.Statements;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.util.stream.Stream;
import org.junit.AfterClass;
import org.junit.BeforeClass;
import org.junit.ClassRule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/**
 * Commands and JDBC clients that share one forager serve. It runs without the dialect, in a folder
 * of data that has a warehouse under the name that earlier releases gave it.
 */
public class SharedServeIT {
  @ClassRule
  public static final TemporaryFolder temporary =
      new TemporaryFolder(new File("").getAbsoluteFile());

  private static final String ALL_KINDS =
      """
      SELECT 1 AS n, 2 AS n, 1.50BD AS price, CAST('NaN' AS DOUBLE) AS nan, true AS `is ok`,
        'é,"\\n' AS s, '' AS empty, NULL AS nothing, unhex('00ff') AS bytes,
        TIMESTAMP '2024-03-10 02:30:00' AS skipped_hour, DATE '1582-10-10' AS skipped_day,
        named_struct('m', map(1, array(unhex('22'), NULL))) AS nested""";

  private static Path folder;
  private static Command server;
  private static String url;

  @BeforeClass
  public static void serve() throws Exception {
    folder = temporary.getRoot().toPath();
    Files.writeString(folder.resolve("a.json"), "{\"n\":1}\n{\"n\":\"x\"}\n");
    Files.writeString(folder.resolve("b.json"), "{\"n\":2}\n{\"n\":\"y\"}\n");
    server = Command.forager(folder, "", "serve", "--port", "0", "--no-dialect");
    url = server.awaitOutput("/default\n").strip();
    assertThat(url).startsWith("jdbc:hive2://127.0.0.1:");
    try (Connection connection = DriverManager.getConnection(url);
        Statement statement = connection.createStatement()) {
      statement.execute(
          "CREATE EXTERNAL TABLE t (n INT) STORED AS FORAGER_JSON LOCATION "
              + Hive.quote("file:" + folder));
      statement.execute("CREATE TABLE kept AS SELECT 'a\\nb' AS s");
    }
  }

  @AfterClass
  public static void theTablesOutlastTheServer() throws Exception {
    server.stop();
    assertThat(server.await().err()).contains("Skipped 1 bad row");
    assertThat(sql("--format", "tsv", "-e", "SELECT * FROM kept"))
        .isEqualTo(new Command.Result(0, "a\\nb\n", ""));
    Command.Result unreached = sql("--url", url + ";password=secret", "-e", "SELECT 1");
    assertThat(unreached.status()).isEqualTo(1);
    assertThat(unreached.err())
        .hasLineCount(1)
        .contains(url, "Connection refused")
        .doesNotContain("secret");
  }

  private static Command.Result sql(String... arguments) throws Exception {
    return Command.forager(
            folder,
            "-Duser.timezone=America/New_York",
            Stream.concat(Stream.of("sql"), Stream.of(arguments)).toArray(String[]::new))
        .await();
  }

  @Test
  public void jsonIsTypedAndNestedInAFetchAndAfterTasks() throws Exception {
    String row =
        """
        {"n":1,"n_1":2,"price":1.5,"nan":"NaN","is ok":true,"s":"é,\\"\\n","empty":"","nothing":null,\
        "bytes":"AP8=","skipped_hour":"2024-03-10 02:30:00","skipped_day":"1582-10-10",\
        "nested":{"m":{"1":["Ig==",null]}}}
        """;
    assertThat(
            sql(
                "--format",
                "json",
                "-e",
                ALL_KINDS + ";" + ALL_KINDS + " FROM kept GROUP BY kept.s"))
        .isEqualTo(new Command.Result(0, row + row, ""));
  }

  @Test
  public void csvHasAHeaderAndTellsNullFromEmpty() throws Exception {
    assertThat(
            sql("--url", url, "--format", "csv", "-e", ALL_KINDS + "; SELECT s FROM kept LIMIT 0"))
        .isEqualTo(
            new Command.Result(
                0,
                "n,n_1,price,nan,is ok,s,empty,nothing,bytes,skipped_hour,skipped_day,nested\n"
                    + "1,2,1.5,NaN,true,\"é,\"\"\n\",\"\",,AP8=,2024-03-10 02:30:00,1582-10-10,"
                    + "\"{\"\"m\"\":{\"\"1\"\":[\"\"Ig==\"\",null]}}\"\ns\n",
                ""));
  }

  @Test
  public void skippedRowsReachTheCommandAndTheWarehouseIsNoData() throws Exception {
    Command.Result result =
        sql(
            "--format",
            "tsv",
            "-e",
            "SET "
                + Hive.SKIPPING_FLAG
                + "=on; SELECT 0 * n FROM t; SELECT sum(n) FROM t; SELECT 0 * n FROM t LIMIT 2");

    assertThat(result.out()).isEqualTo("0\n0\n3\n0\n0\n");
    String ofOneFile = "Forager: Skipped 1 bad row (9 bytes)";
    String total = "Forager: Skipped 2 bad rows in all, in 2 files or splits.";
    assertThat(result.err().lines().map(line -> line.replaceFirst(" in file:.*", "")))
        .startsWith(ofOneFile, ofOneFile, total, ofOneFile, ofOneFile, total, ofOneFile);
  }

  @Test
  public void aClientGetsTheCauseFirstAndNoDialect() throws Exception {
    try (Connection connection = DriverManager.getConnection(url);
        Statement statement = connection.createStatement()) {
      assertThatThrownBy(() -> Statements.execute(statement, "SELECT sum(n) FROM t"))
          .hasMessageStartingWith("Bad JSON record in file:")
          .hasMessageNotContaining("\n");
      assertThatThrownBy(() -> Statements.execute(statement, "CREATE TABLE u (time TIMESTAMP_NTZ)"))
          .hasMessageContaining("cannot recognize input near 'time'");
    }
  }

  @Test
  public void theTablesOfJsonAreForOneRun() throws Exception {
    Command.Result result =
        sql(
            "--json",
            "a=a.json",
            "--json",
            "all_files=*.json",
            "--format",
            "tsv",
            "-e",
            "SELECT count(*) FROM a; SELECT count(*) FROM all_files");

    assertThat(result.out()).as(result.err()).isEqualTo("2\n4\n");
    try (Connection connection = DriverManager.getConnection(url);
        Statement statement = connection.createStatement()) {
      assertThatThrownBy(() -> Statements.execute(statement, "SELECT * FROM all_files"))
          .hasMessageContaining("Table not found");
    }
  }

  @Test
  public void aSecondServeNeedsItsOwnWarehouseAndPort() throws Exception {
    assertThat(Command.forager(folder, "", "serve", "--port", "0").await().err())
        .hasLineCount(1)
        .contains("forager-warehouse is in use by another forager process");
    assertThat(
            Command.forager(
                    folder,
                    "",
                    "serve",
                    "--warehouse",
                    "other",
                    "--port",
                    url.replaceAll(".*:|/.*", ""))
                .await()
                .err())
        .contains("Cannot listen on port", "--port");
  }

  @Test
  public void anotherServerTellsOfSkippedRowsThroughItsCounters() throws Exception {
    try (Hive hive = new Hive()) {
      hive.before();
      hive.write("t/a", "{'n':5}", "cut");
      hive.createTable("t", "n INT", "odps.text.option.bad.row.skipping", "rigid");
      int port = Server.PLAIN.get().configuration().getInt("hive.server2.thrift.port", 0);

      assertThat(
              sql(
                  "--url",
                  "jdbc:hive2://127.0.0.1:" + port + "/" + hive.database(),
                  "--format",
                  "json",
                  "-e",
                  "SELECT map(sum(n), 1) AS m FROM t"))
          .isEqualTo(
              new Command.Result(
                  0,
                  "{\"m\":{\"5\":1}}\n",
                  "Forager: Skipped 1 bad row. The tasks' logs name the files.\n"));
    }
  }
}
