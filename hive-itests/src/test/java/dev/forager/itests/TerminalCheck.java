package dev.forager.itests;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** The command on a terminal, which util-linux's script provides. */
public class TerminalCheck {
  @Rule
  public final TemporaryFolder temporary = new TemporaryFolder(new File("").getAbsoluteFile());

  private Command onTerminal(String arguments) throws IOException {
    Files.writeString(
        temporary.newFolder("data").toPath().resolve("a.json"), "{\"n\":\"x\"}\n{\"n\":41}\n");
    return new Command(
        temporary.getRoot().toPath(),
        Map.of("TERM", "xterm", "FORAGER", System.getProperty("forager.home") + "/bin/forager"),
        List.of(
            "script", "-qfec", "stty cols 120 rows 50; \"$FORAGER\" " + arguments, "/dev/null"));
  }

  @Test
  public void checkShowsProgress() throws Exception {
    assertThat(onTerminal("check --columns 'n INT' data").await().out())
        .contains("100%, 2 rows, 1 bad\r\033[K", "1 good row and 1 bad row");
  }

  @Test
  public void theShellOutlivesAnErrorAndCountsSkippedRowsAfterTheResult() throws Exception {
    Command shell = onTerminal("sql --json raw=data");
    shell.awaitOutput("forager> ");
    shell.type(
        "CREATE EXTERNAL TABLE t (n INT, time STRING) STORED AS FORAGER_JSON\n  LOCATION "
            + Hive.quote("file:" + temporary.getRoot() + "/data")
            + ";");
    shell.awaitOutput("No rows affected");
    shell.type("SELECT sum(n) FROM t;");
    shell.awaitOutput("Error: Bad JSON record in");
    shell.type("SET " + Hive.SKIPPING_FLAG + "=on; SELECT sum(n) + length('\\';') FROM t;");
    shell.awaitOutput("Skipped 1 bad row");
    shell.type(
        IntStream.rangeClosed(1, 16)
            .mapToObj(i -> "n AS column_" + i)
            .collect(joining(", ", "SELECT ", " FROM raw WHERE n = '41';")));
    shell.awaitOutput("column_16 | 41");
    shell.type(" SELECT TRANSFORM (n) USING 'sleep 4' AS s FROM t;");
    shell.awaitOutput("0 of 1 task done");
    shell.type("!set outputformat json");
    shell.type("SELECT array(n) AS a FROM t;");
    shell.awaitOutput("{\"a\":[41]}");
    shell.type("!tables");
    shell.awaitOutput("REF_GENERATION");
    shell.type("!quit");

    Command.Result result = shell.await();
    assertThat(result.status()).isZero();
    assertThat(result.out())
        .containsSubsequence("| 43 ", "1 row selected", "Skipped 1 bad row")
        .doesNotContain("\tat ", "Exception", "isolation")
        .containsOnlyOnce("Error");
  }
}
