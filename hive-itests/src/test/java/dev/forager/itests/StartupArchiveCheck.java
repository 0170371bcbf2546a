package dev.forager.itests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** The command archives Hive's classes in the background, and later runs map them. */
public class StartupArchiveCheck {
  private static final String MAPPED = "HiveServer2 source: shared objects file";

  @Rule
  public final TemporaryFolder temporary = new TemporaryFolder(new File("").getAbsoluteFile());

  private Command.Result select(String options) throws Exception {
    Path folder = temporary.getRoot().toPath();
    return Command.forager(folder, options, "sql", "--format", "tsv", "-e", "SELECT 6 * 7").await();
  }

  @Test
  public void laterRunsMapTheClassesOrSilentlyDoWithout() throws Exception {
    Instant deadline = Instant.now().plus(Duration.ofMinutes(10));
    while (!select("-verbose:class").out().contains(MAPPED)) {
      assertThat(Instant.now()).as("the wait for the archive").isBefore(deadline);
      Thread.sleep(20_000);
    }

    assertThat(select("-XX:-UseCompressedOops"))
        .as("a JVM that the archive does not fit")
        .isEqualTo(new Command.Result(0, "42\n", ""));
  }
}
