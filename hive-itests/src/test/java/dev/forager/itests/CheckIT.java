package dev.forager.itests;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.forager.cli.internal.Script;
import dev.forager.cli.internal.check.CheckedFiles;
import dev.forager.cli.internal.check.CheckedTable;
import dev.forager.cli.internal.check.StoredDefinition;
import dev.forager.cli.internal.check.TableCheck;
import dev.forager.cli.internal.check.WrittenDefinition;
import dev.forager.cli.internal.input.HadoopFileSystems;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** What forager check takes for a table, and the statements that it offers. */
public class CheckIT {
  @Rule public final Hive hive = new Hive();
  @Rule public final TemporaryFolder temporary = new TemporaryFolder();

  private CheckedTable stored(String table) throws Exception {
    try (Connection connection = Server.PLAIN.connect(System.getProperty("user.name"), Map.of())) {
      return StoredDefinition.of(hive.database() + "." + table, true, connection);
    }
  }

  private static List<String> catchingUp(CheckedTable table) throws IOException {
    return new TableCheck(
            table,
            CheckedFiles.of(table, new HadoopFileSystems()),
            warning -> {},
            (bytes, good, bad) -> {})
        .report().stream()
            .filter(line -> line.endsWith(";"))
            .map(line -> line.substring(0, line.length() - 1))
            .toList();
  }

  private static CheckedTable written(String script) {
    return WrittenDefinition.of(Script.parse(script).stream().map(Script.Step::sql).toList())
        .orElseThrow();
  }

  private Command.Result shell(String script) throws Exception {
    return new Command(
            temporary.getRoot().toPath(),
            Map.of("PATH", System.getProperty("forager.home") + "/bin:" + System.getenv("PATH")),
            List.of("bash", "-c", script))
        .await();
  }

  @Test
  public void theOfferedStatementsRunAndCatchUp() throws Exception {
    String create =
        "CREATE EXTERNAL TABLE t (n BIGINT COMMENT 'kept', totl INT, s STRUCT<`order`:VARCHAR(2)>, q INT) PARTITIONED BY (p STRING) STORED AS FORAGER_JSON"
            + hive.location("t")
            + Hive.tableProperties("mapping.q", "é\\;\t", "forager.files.exclude", "*.txt");
    String partitions =
        "ALTER TABLE t ADD PARTITION (p='a+b/c=d')"
            + hive.location("elsewhere")
            + " PARTITION (p='x')";
    hive.run(create, partitions);
    hive.write(
        "elsewhere/1",
        "{'n':1.5,'total':2,'s':{'order':'abc','+1':3},'é\\\\;\\t':4,'p':'own','x;${y}':5}");
    hive.write("t/p=x/1", "{'n':2,'select':true}");
    hive.write("t/p=x/a.txt", "{'excluded':1}");
    hive.write("t/p=unlisted/1", "{'unlisted':1}");

    List<String> statements = catchingUp(stored("t"));
    assertThat(catchingUp(written(create + ";" + partitions))).hasSameSizeAs(statements);
    hive.run(statements.toArray(String[]::new));

    hive.expectEverywhere(
        "SELECT n, total, s, q, p_2, x_y, `select` FROM t",
        "1.5|2|{'order':'abc','plus_1':3}|4|own|5|null",
        "2.0|null|null|null|null|null|true");
    assertThat(hive.rows("DESCRIBE t")).contains("n|double|kept");
    assertThat(catchingUp(stored("t"))).isEmpty();
    String script = create + ";" + partitions + ";";
    assertThat(catchingUp(written(script + String.join(";", catchingUp(written(script))))))
        .isEmpty();
  }

  @Test
  public void whatIsNoJsonTableIsRefused() throws Exception {
    hive.run("CREATE TABLE o (n INT) STORED AS ORC");
    assertThatThrownBy(() -> stored("o")).hasMessageContaining("check reads only JSON tables");
    assertThatThrownBy(() -> written("CREATE TABLE o (n INT) STORED AS ORC"))
        .hasMessage("check reads only JSON tables, and o is none");
    assertThatThrownBy(() -> written("CREATE TABLE a (n INT); CREATE TABLE b (n INT)"))
        .hasMessageContaining("creates both a and b");
    assertThatThrownBy(() -> written("CREATE TABLE a (n INT); ALTER TABLE a RENAME TO b"))
        .hasMessageContaining("check follows only");
    assertThatThrownBy(() -> catchingUp(written("CREATE TABLE a (n INT)")))
        .hasMessageContaining("so name the files to check");
  }

  @Test
  public void aDefinitionMustBeInUtf8() throws Exception {
    Path root = temporary.getRoot().toPath();
    String create = "CREATE TABLE t (`größe` INT);\r\n";
    Files.writeString(root.resolve("a.json"), "{\"größe\":1}");
    Files.writeString(root.resolve("marked.sql"), "\ufeff" + create);
    assertThat(shell("forager check marked.sql a.json"))
        .isEqualTo(new Command.Result(0, "1 good row and 0 bad rows in 1 file\n", ""));

    for (Charset charset : List.of(ISO_8859_1, UTF_16)) {
      Files.writeString(root.resolve("t.sql"), create, charset);
      assertThat(shell("forager check t.sql a.json").err())
          .startsWith("t.sql is no definition in UTF-8");
      assertThat(shell("forager sql -f t.sql").err()).contains("t.sql is not UTF-8 text");
    }
  }

  @Test
  public void aLongDefinitionIsPipedForAConfiguredFileSystem() throws Exception {
    Path root = temporary.getRoot().toPath();
    String inner =
        IntStream.range(0, 100)
            .mapToObj(n -> "\"key " + n + "\":1")
            .collect(joining(",", "{", "}"));
    String record =
        IntStream.range(0, 30)
            .mapToObj(n -> "\"c" + n + "\":" + inner)
            .collect(joining(",", "{\"n\":1,", "}\n"));
    Files.writeString(temporary.newFolder("store").toPath().resolve("a.json"), record);
    Files.writeString(
        temporary.newFolder("conf").toPath().resolve("core-site.xml"),
        "<configuration><property><name>fs.viewfs.mounttable.lake.link./data</name><value>"
            + root.resolve("store").toUri()
            + "</value></property></configuration>");

    Command.Result result =
        shell(
            "export HADOOP_CONF_DIR=conf; forager infer 'viewfs://lake/data/*.json' | tee t.sql | forager check"
                + " && echo '{\"c0\":{\"key 0\":1},\"more\":1}' | forager check t.sql - store");

    assertThat(Files.readAllLines(root.resolve("t.sql")))
        .hasSizeGreaterThan(3000)
        .contains("LOCATION 'viewfs://lake/data'");
    assertThat(result)
        .isEqualTo(
            new Command.Result(
                0,
                """
                1 good row and 0 bad rows in 1 file
                1 key that no column took:
                  more: in 1 record, first in standard input
                To catch up with the files, run:
                ALTER TABLE `data` ADD COLUMNS (
                  `more` BIGINT);
                2 good rows and 0 bad rows in 2 files
                """,
                ""));
  }
}
