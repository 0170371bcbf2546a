package dev.forager.paimon.internal;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import org.apache.paimon.data.InternalRow;
import org.apache.paimon.data.serializer.InternalRowSerializer;
import org.apache.paimon.fs.Path;
import org.apache.paimon.io.DataInputViewStreamWrapper;
import org.apache.paimon.io.DataOutputViewStreamWrapper;
import org.apache.paimon.table.FileStoreTable;
import org.apache.paimon.table.sink.CommitMessage;
import org.apache.paimon.types.RowKind;

/** Rows that tasks have checked and left for a table with buckets, for the server to file. */
final class SpooledRows implements StagedWrite {
  private static final String ROWS = "rows";

  private interface RowAction {
    void take(InternalRow row) throws IOException;
  }

  /** Writes one task's rows: the schema's id, then each row after a true, then a false. */
  static final class Writer implements Closeable {

    private final InternalRowSerializer serializer;
    private final DataOutputViewStreamWrapper out;

    Writer(FileStoreTable table, Path folder) throws IOException {

      serializer = new InternalRowSerializer(table.rowType());
      out =
          new DataOutputViewStreamWrapper(
              new BufferedOutputStream(
                  table.fileIO().newOutputStream(new Path(folder, ROWS), false)));
      out.writeLong(table.schema().id());
    }

    void write(InternalRow row) throws IOException {
      out.writeBoolean(true);
      serializer.serialize(row, out);
    }

    void finish() throws IOException {
      out.writeBoolean(false);
    }

    @Override
    public void close() throws IOException {
      out.close();
    }
  }

  private final List<Path> deletions;
  private final List<Path> folders;

  SpooledRows(List<Path> deletions, List<Path> folders) {
    this.deletions = deletions;
    this.folders = folders;
  }

  @Override
  public List<CommitMessage> prepare(FileStoreTable table, String user, boolean overwrites)
      throws IOException {
    Function<InternalRow, OptionalInt> buckets = BucketAssignment.of(table, user, overwrites);
    SequenceGuard sequences = new SequenceGuard(table, !deletions.isEmpty() && !folders.isEmpty());
    try (WriterInRounds writes = new WriterInRounds(table, user, overwrites)) {
      // An updated row is among both, and the later one wins.
      read(
          table,
          deletions,
          row -> {
            sequences.noteDeleted(row);
            row.setRowKind(RowKind.DELETE);
            writes.write(row, buckets.apply(row));
          });
      read(
          table,
          folders,
          row -> {
            sequences.checkOutranksDeleted(row);
            writes.write(row, buckets.apply(row));
          });
      return writes.finish();
    }
  }

  private static void read(FileStoreTable table, List<Path> folders, RowAction action)
      throws IOException {
    InternalRowSerializer serializer = new InternalRowSerializer(table.rowType());
    for (Path folder : folders) {
      try (DataInputViewStreamWrapper in =
          new DataInputViewStreamWrapper(
              new BufferedInputStream(table.fileIO().newInputStream(new Path(folder, ROWS))))) {
        if (in.readLong() != table.schema().id()) {
          throw new IOException("Its schema changed while the statement ran");
        }
        while (in.readBoolean()) {
          action.take(serializer.deserialize(in));
        }
      }
    }
  }

  @Override
  public boolean buildsOnLatest() {
    return true;
  }
}
