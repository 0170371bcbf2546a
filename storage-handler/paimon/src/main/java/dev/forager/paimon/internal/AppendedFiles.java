package dev.forager.paimon.internal;

import dev.forager.common.internal.rows.CarriedRow;
import dev.forager.lake.internal.handler.TaskWriter;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.apache.paimon.CoreOptions;
import org.apache.paimon.fs.Path;
import org.apache.paimon.table.FileStoreTable;
import org.apache.paimon.table.sink.CommitMessage;

/** Data files that tasks have written for a table without buckets. */
final class AppendedFiles implements StagedWrite {

  /** Writes one task's files. */
  static final class Writer implements TaskWriter {
    private final WrittenFiles written;
    private final PaimonRowConverter converter;
    private final WriterInRounds writes;

    Writer(FileStoreTable table, Path folder, PaimonRowConverter converter) {
      written = new WrittenFiles(table.fileIO(), folder);
      this.converter = converter;
      Map<String, String> noUpkeep = Collections.singletonMap(CoreOptions.WRITE_ONLY.key(), "true");
      writes =
          new WriterInRounds(
              SpillingWriter.of(table, table.fileIO(), written.folder(), noUpkeep),
              folder.toString(),
              true);
    }

    @Override
    public void write(CarriedRow row) throws IOException {
      writes.write(converter.convert(row), OptionalInt.empty());
    }

    @Override
    public void finish() throws IOException {
      written.describe(writes.finish());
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

    List<CommitMessage> messages = new ArrayList<>();
    for (Path folder : folders) {
      WrittenFiles written = new WrittenFiles(table.fileIO(), folder);
      messages.addAll(written.description());
      written.moveInto(table.location());
    }
    return messages;
  }

  @Override
  public boolean buildsOnLatest() {
    return false;
  }
}
