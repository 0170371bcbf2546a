package dev.forager.cli.internal.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

public class StagingNotesTest {
  @Rule public final TemporaryFolder temporary = new TemporaryFolder();

  private Path path(String name) {
    return temporary.getRoot().toPath().resolve(name);
  }

  private StagingNotes server() {
    return new StagingNotes(path("notes"), path("scratch"));
  }

  private Path stage(String folder, String file) throws IOException {
    server().beforeCreating(path(folder));
    Files.createDirectories(path(folder).resolve(file).getParent());
    Files.createFile(path(folder).resolve(file));
    return path(folder);
  }

  @Test
  public void theNextServerDeletesItsOwnStagingButNotFilesThatWereBeingMoved() throws IOException {
    Path writing = stage("t/.hive-staging_1", "_task_tmp.-ext-10000/_tmp.000000_0");
    stage("t/.hive-staging_1", "-ext-10001/tmpstats-0_FS_3");
    Path moving = stage("t/.hive-staging_2", "-ext-10000/p=1/000000_0");
    Path partition = stage("t/p=1", "000000_0");
    Path anothersStaging = Files.createDirectories(path("t/.hive-staging_3"));

    assertThat(server().deleteLeftovers()).containsExactly(moving);

    assertThat(writing).doesNotExist();
    assertThat(new Path[] {moving, partition, anothersStaging}).allMatch(Files::exists);
    assertThat(path("notes")).isEmptyDirectory();
  }

  @Test
  public void aFinishedStatementLeavesNoNote() throws IOException {
    server().beforeCreating(path("t/.hive-staging_1"));
    assertThat(path("notes")).isNotEmptyDirectory();

    server().afterDeleting(path("t/.hive-staging_1"));
    assertThat(path("notes")).isEmptyDirectory();
  }
}
