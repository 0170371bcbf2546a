package dev.forager.paimon.internal;

import dev.forager.common.internal.rows.CarriedRow;
import dev.forager.lake.internal.handler.TaskWriter;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.apache.paimon.CoreOptions;
import org.apache.paimon.fs.FileIO;
import org.apache.paimon.fs.FileStatus;
import org.apache.paimon.fs.Path;
import org.apache.paimon.io.DataInputViewStreamWrapper;
import org.apache.paimon.io.DataOutputViewStreamWrapper;
import org.apache.paimon.table.FileStoreTable;
import org.apache.paimon.table.sink.CommitMessage;
import org.apache.paimon.table.sink.CommitMessageSerializer;

/** Data files that tasks have written for a table without buckets, laid out as in the table. */
final class AppendedFiles implements StagedWrite {
  private static final String FILES = "files";
  private static final String MESSAGES = "messages";

  /** Writes one task's files. */
  static final class Writer implements TaskWriter {
    private final FileIO files;
    private final Path folder;
    private final PaimonRowConverter converter;
    private final WriterInRounds writes;

    Writer(FileStoreTable table, Path folder, PaimonRowConverter converter) {
      files = table.fileIO();
      this.folder = folder;
      this.converter = converter;
      Map<String, String> noUpkeep = Collections.singletonMap(CoreOptions.WRITE_ONLY.key(), "true");
      writes =
          new WriterInRounds(
              SpillingWriter.of(table, files, new Path(folder, FILES), noUpkeep),
              folder.toString(),
              true);
    }

    @Override
    public void write(CarriedRow row) throws IOException {
      writes.write(converter.convert(row), OptionalInt.empty());
    }

    @Override
    public void finish() throws IOException {
      List<CommitMessage> messages = writes.finish();
      try (DataOutputViewStreamWrapper out =
          new DataOutputViewStreamWrapper(
              files.newOutputStream(new Path(folder, MESSAGES), false))) {
        new CommitMessageSerializer().serializeList(messages, out);
      }
    }

    @Override
    public void close() throws IOException {
      writes.close();
    }
  }

  private final List<Path> folders;

  AppendedFiles(List<Path> folders) {
    this.folders = folders;
  }

  @Override
  public List<CommitMessage> prepare(FileStoreTable table, String user, boolean overwrites)
      throws IOException {
    FileIO files = table.fileIO();
    CommitMessageSerializer serializer = new CommitMessageSerializer();
    List<CommitMessage> messages = new ArrayList<>();
    for (Path folder : folders) {
      try (DataInputViewStreamWrapper in =
          new DataInputViewStreamWrapper(
              new BufferedInputStream(files.newInputStream(new Path(folder, MESSAGES))))) {
        messages.addAll(serializer.deserializeList(serializer.getVersion(), in));
      }
      move(files, new Path(folder, FILES), table.location());
    }
    return messages;
  }

  private static void move(FileIO files, Path from, Path to) throws IOException {
    files.mkdirs(to);
    for (FileStatus child : files.listStatus(from)) {
      Path target = PaimonFiles.child(to, child.getPath().getName());
      if (child.isDir()) {
        move(files, child.getPath(), target);
      } else if (!files.rename(child.getPath(), target)) {
        throw new IOException("Cannot move " + child.getPath() + " to " + target);
      }
    }
  }

  @Override
  public boolean buildsOnLatest() {
    return false;
  }
}
