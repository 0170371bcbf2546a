package dev.forager.paimon.internal;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.util.List;
import org.apache.paimon.fs.FileIO;
import org.apache.paimon.fs.FileStatus;
import org.apache.paimon.fs.Path;
import org.apache.paimon.io.DataInputViewStreamWrapper;
import org.apache.paimon.io.DataOutputViewStreamWrapper;
import org.apache.paimon.table.sink.CommitMessage;
import org.apache.paimon.table.sink.CommitMessageSerializer;

/** The data files of one task, laid out as in the table, and Paimon's description of them. */
final class WrittenFiles {
  private final FileIO files;
  private final Path data;
  private final Path description;

  WrittenFiles(FileIO files, Path taskFolder) {
    this.files = files;
    data = new Path(taskFolder, "files");
    description = new Path(taskFolder, "messages");
  }

  Path folder() {
    return data;
  }

  void describe(List<CommitMessage> messages) throws IOException {
    try (DataOutputViewStreamWrapper out =
        new DataOutputViewStreamWrapper(files.newOutputStream(description, false))) {
      new CommitMessageSerializer().serializeList(messages, out);
    }
  }

  List<CommitMessage> description() throws IOException {
    CommitMessageSerializer serializer = new CommitMessageSerializer();
    try (DataInputViewStreamWrapper in =
        new DataInputViewStreamWrapper(
            new BufferedInputStream(files.newInputStream(description)))) {
      return serializer.deserializeList(serializer.getVersion(), in);
    }
  }

  void moveInto(Path table) throws IOException {
    move(data, table);
  }

  private void move(Path from, Path to) throws IOException {
    files.mkdirs(to);
    for (FileStatus child : files.listStatus(from)) {
      Path target = PaimonFiles.child(to, child.getPath().getName());
      if (child.isDir()) {
        move(child.getPath(), target);
      } else if (!files.rename(child.getPath(), target)) {
        throw new IOException("Cannot move " + child.getPath() + " to " + target);
      }
    }
  }
}
