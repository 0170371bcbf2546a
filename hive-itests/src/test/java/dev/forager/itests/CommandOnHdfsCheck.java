package dev.forager.itests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** The command, with the libraries that it ships, on files that lie only in HDFS. */
public class CommandOnHdfsCheck {
  @Rule
  public final TemporaryFolder temporary = new TemporaryFolder(new File("").getAbsoluteFile());

  private Command.Result forager(String... arguments) throws Exception {
    return Command.forager(temporary.getRoot().toPath(), "", arguments).await();
  }

  @Test
  public void aFolderOrAGlobIsInferredCheckedAndQueried() throws Exception {
    Path logs = temporary.newFolder("logs").toPath();
    Files.writeString(Files.createDirectory(logs.resolve("day=1")).resolve("a.json"), "{\"n\":1}");
    Files.writeString(Files.createDirectory(logs.resolve("day=2")).resolve("b.json"), "{\"n\":2}");
    Files.writeString(logs.resolve("day=2/notes.txt"), "No JSON");
    Cluster.get().upload(logs);
    FileUtils.deleteDirectory(logs.toFile());
    String folder = Cluster.get().hdfs().getUri() + logs.toString();

    Command.Result inferred = forager("infer", folder);
    assertThat(inferred.out())
        .contains("`n` BIGINT", "`day` STRING", "LOCATION '" + folder + "'", "*.txt");
    Files.writeString(temporary.getRoot().toPath().resolve("logs.sql"), inferred.out());
    assertThat(forager("check", "logs.sql"))
        .isEqualTo(new Command.Result(0, "2 good rows and 0 bad rows in 2 files\n", ""));
    assertThat(
            forager(
                "sql",
                "--format",
                "tsv",
                "--json",
                "t=" + folder + "/*/*.json",
                "-e",
                "SELECT sum(n), max(day) FROM t"))
        .isEqualTo(new Command.Result(0, "3\t2\n", ""));
  }
}
