package dev.forager.cli.internal.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

public class ServerFileSystemTest {
  @Rule public final TemporaryFolder temporary = new TemporaryFolder();

  @Test
  public void aFolderNamedAsAGlobIsCreatedOnlyWithAFile() throws IOException {
    File root = temporary.getRoot();
    ServerFileSystem.keep(
        new StagingNotes(root.toPath().resolve("notes"), root.toPath().resolve("scratch")));
    try (FileSystem files = new ServerFileSystem()) {
      files.initialize(URI.create("file:///"), new Configuration());
      assertThat(files.mkdirs(new Path(root + "/*/app"))).isTrue();
      assertThat(root).isEmptyDirectory();

      files.create(new Path(root + "/what?/part/a")).close();
      assertThat(new File(root, "what?/part/a")).isFile();
    }
  }
}
