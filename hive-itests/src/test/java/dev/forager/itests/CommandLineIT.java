package dev.forager.itests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.OutputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** The packaged forager command, in processes of its own. */
public class CommandLineIT {
  @Rule
  public final TemporaryFolder temporary = new TemporaryFolder(new File("").getAbsoluteFile());

  private Path folder() {
    return temporary.getRoot().toPath();
  }

  private String createTable(String... properties) {
    return "CREATE EXTERNAL TABLE t (n int, s string) STORED AS FORAGER_JSON LOCATION "
        + Hive.quote("file:" + folder().resolve("my data"))
        + Hive.tableProperties(properties)
        + ";";
  }

  @Test
  public void theDemoPrintsTablesAndNoLogNoise() throws Exception {
    Path scratch = Files.createDirectory(folder().resolve("scratch"));
    Command.Result demo = Command.forager(folder(), "-Djava.io.tmpdir=" + scratch, "demo").await();
    assertThat(demo.status()).as(demo.err()).isZero();
    assertThat(demo.out())
        .contains(
            "-- A table over",
            "| Lisbon   | 2      | 99.99  |",
            "| {\"name\":\"customer-8\",\"city\":\"杭州\"} |")
        .doesNotContain("WARN", "INFO", "Exception");
    String first = "Forager: Skipped 1 bad row (115 bytes)";
    String second = "Forager: Skipped 1 bad row (37 bytes)";
    String total = "Forager: Skipped 2 bad rows in all, in 2 files or splits.";
    assertThat(demo.err().lines().map(line -> line.replaceFirst(" in file:.*", "")))
        .containsExactlyInAnyOrder(first, second, total, first, second, total);
    assertThat(scratch).isEmptyDirectory();
  }

  @Test
  public void sqlPrintsResultsAloneAndStopsWithTheCause() throws Exception {
    Files.writeString(
        Files.createDirectory(folder().resolve("my data")).resolve("a.json"),
        "{\"n\":1,\"s\":\"a;\\tb\"}\n{\"n\":\"secret\"}\n");
    Files.writeString(
        folder().resolve("script.sql"),
        createTable()
            + "\nSELECT s FROM t; -- n is not read\nSET forager.bad.rows.show.text=true;\nSELECT sum(n) FROM t;\nSELECT 'never';");
    Command.Result result =
        Command.forager(
                folder(),
                "-Dforager.bad.rows.show.text=false",
                "sql",
                "-f",
                "script.sql",
                "--format",
                "tsv")
            .await();
    assertThat(result.status()).isEqualTo(1);
    assertThat(result.out()).isEqualTo("a;\\tb\nNULL\n");
    assertThat(result.err())
        .hasLineCount(1)
        .startsWith("forager: Statement 4 failed: Bad JSON record in")
        .contains("a.json at offset 20", "column n")
        .doesNotContain("secret");
  }

  @Test
  public void insertsFromTwoServersAtOnceAllLand() throws Exception {
    String script =
        createTable("odps.external.data.output.prefix", "1")
            + "SET mapreduce.job.reduces=3;"
            + "INSERT INTO t SELECT n, NULL FROM (SELECT explode(array(1,2,3,4,5,6,7,8,9)) AS n) s DISTRIBUTE BY n;"
                .repeat(3);
    List<Command> writers =
        List.of(
            Command.forager(folder(), "", "sql", "-e", script),
            Command.forager(
                folder(),
                "",
                "sql",
                "--warehouse",
                "other",
                "-e",
                "SET hive.execution.engine=mr;" + script));
    for (Command writer : writers) {
      assertThat(writer.await()).isEqualTo(new Command.Result(0, "", ""));
    }
    List<String> lines = new ArrayList<>();
    try (DirectoryStream<Path> files =
        Files.newDirectoryStream(folder().resolve("my data"), "1*_00000[012]_0")) {
      for (Path file : files) {
        lines.addAll(Files.readAllLines(file));
      }
    }
    assertThat(lines)
        .containsExactlyInAnyOrderElementsOf(
            IntStream.range(0, 54)
                .mapToObj(i -> "{\"n\":" + (i % 9 + 1) + ",\"s\":null}")
                .toList());
  }

  @Test
  public void aResultLargerThanTheHeapStreamsFromAConfiguredFileSystemAndLeavesNoWarehouse()
      throws Exception {
    byte[] row = ("{\"s\":\"" + "x".repeat(5000) + "\"}\n").getBytes(UTF_8);
    try (OutputStream file =
        new GZIPOutputStream(Files.newOutputStream(folder().resolve("a.json.gz")))) {
      for (int i = 0; i < 60_000; i++) {
        file.write(row);
      }
    }

    Files.writeString(
        folder().resolve("core-site.xml"),
        "<configuration><property><name>fs.viewfs.mounttable.lake.link./data</name><value>"
            + folder().toUri()
            + "</value></property></configuration>");

    Command.Result result =
        new Command(
                folder(),
                Map.of(
                    "HADOOP_CONF_DIR",
                    ".",
                    "FORAGER_OPTS",
                    "-Xmx256m",
                    "FORAGER",
                    System.getProperty("forager.home") + "/bin/forager"),
                List.of(
                    "bash",
                    "-o",
                    "pipefail",
                    "-c",
                    "\"$FORAGER\" sql --json t=viewfs://lake/data/a.json.gz --format json -e 'SELECT s FROM t' | wc -c"))
            .await();

    assertThat(result.status()).as(result.err()).isZero();
    assertThat(result.out().strip()).isEqualTo(Long.toString(60_000L * row.length));
    assertThat(folder().resolve("forager-warehouse")).doesNotExist();
  }

  private Command.Result check(String... arguments) throws Exception {
    return Command.forager(
            folder(),
            "",
            Stream.concat(Stream.of("check"), Stream.of(arguments)).toArray(String[]::new))
        .await();
  }

  @Test
  public void checkSumsBadRowsByColumnAndReason() throws Exception {
    Path data = Files.createDirectories(folder().resolve("data/p=1"));
    Files.writeString(
        data.resolve("a"),
        "{\"n\":1}\n{\"n\":300}\n{\"n\":1,}\n" + "{\"s\":{\"t\":\"x\"}}\n".repeat(5));
    Files.writeString(data.resolve("b.gz"), "plain");
    Files.writeString(data.resolve("_SUCCESS"), "hidden");

    Command.Result result =
        check(
            "--columns",
            "n TINYINT, s STRUCT<time:INT>",
            "--property",
            "mapping.time=t",
            "--property",
            "forager.bad.rows.max=1",
            "data");

    assertThat(result.status()).isEqualTo(1);
    assertThat(result.err()).isEmpty();
    assertThat(result.out().replaceAll("(Cannot read .*?:).*", "$1").lines())
        .containsExactly(
            "5 bad rows: column s.time: expected int; forager.json.on.mismatch=null would read it as NULL",
            "  data/p=1/a at offset 27: found \"x\"",
            "  data/p=1/a at offset 43: found \"x\"",
            "  data/p=1/a at offset 59: found \"x\"",
            "1 bad row: column n: expected tinyint: out of range",
            "  data/p=1/a at offset 8: found 300",
            "1 bad row: expected a key in double quotes; forager.json.syntax=lenient would read it",
            "  data/p=1/a at offset 18: found '}' 7 bytes in: {\"n\":1,}",
            "Cannot read data/p=1/b.gz:",
            "1 good row and 7 bad rows in 2 files, of which 1 could not be read to the end");
  }

  @Test
  public void checkReadsTheFilesThatTheGlobsChoose() throws Exception {
    Path old = Files.createDirectories(folder().resolve("data/old"));
    Files.writeString(old.resolve("a"), "bad");
    Files.writeString(old.resolveSibling("a"), "{\"n\":1}");

    assertThat(check("--columns", "n INT", "--property", "forager.files.exclude=old/*", "data"))
        .isEqualTo(new Command.Result(0, "1 good row and 0 bad rows in 1 file\n", ""));
    assertThat(check("--columns", "n INT", "--property", "forager.files.include=b", "data/a").err())
        .contains("forager.files.include leaves out every file in data/a");
  }

  @Test
  public void checkPassesCleanFilesAndExplainsBadDefinitions() throws Exception {
    Files.writeString(folder().resolve("a"), "{\"n\":1}");

    assertThat(check("--columns", "n INT", "a"))
        .isEqualTo(new Command.Result(0, "1 good row and 0 bad rows in 1 file\n", ""));
    assertThat(check("--columns", "m INT", "a").err()).contains("No key in a matches any column");
    assertThat(check("--columns", "n INTEGRAL", "a").err())
        .contains("--columns takes a list", "INTEGRAL");
    assertThat(check("--columns", "n INT", "--property", "forager.json.framing=x", "a").err())
        .contains("one of auto, lines, documents");
    assertThat(check("--columns", "n INT", "gone"))
        .isEqualTo(new Command.Result(1, "", "forager: No such file or folder: gone\n"));
  }

  @Test
  public void badArgumentsAreExplained() throws Exception {
    assertThat(Command.forager(folder(), "", "sql", "-f", "gone.sql").await())
        .isEqualTo(new Command.Result(1, "", "forager: No such file: gone.sql\n"));
    Command.Result result =
        Command.forager(folder(), "", "sql", "-e", "SELECT 1", "--format", "xml").await();
    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains("xml", "table|tsv|csv|json");
    assertUsageError("--url takes a URL such as", "--url", "jdbc:hive2://", "-e", "SELECT 1");
    assertUsageError(
        "cannot go with --url",
        "--url",
        "jdbc:hive2://127.0.0.1:1",
        "--no-dialect",
        "-e",
        "SELECT 1");
    assertUsageError("give the statements with -e or -f", "--json", "t=-");
  }

  private void assertUsageError(String message, String... arguments) throws Exception {
    Command.Result result =
        Command.forager(
                folder(),
                "",
                Stream.concat(Stream.of("sql"), Stream.of(arguments)).toArray(String[]::new))
            .await();
    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains(message);
  }
}
