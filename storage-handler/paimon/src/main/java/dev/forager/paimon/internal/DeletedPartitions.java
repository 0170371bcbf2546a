package dev.forager.paimon.internal;

import static java.util.stream.Collectors.toMap;

import dev.forager.common.internal.rows.CarriedRow;
import dev.forager.lake.internal.handler.TaskWriter;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.paimon.codegen.CodeGenUtils;
import org.apache.paimon.codegen.Projection;
import org.apache.paimon.data.BinaryRow;
import org.apache.paimon.fs.FileIO;
import org.apache.paimon.fs.Path;
import org.apache.paimon.io.DataInputViewStreamWrapper;
import org.apache.paimon.io.DataOutputViewStreamWrapper;
import org.apache.paimon.manifest.PartitionEntry;
import org.apache.paimon.table.FileStoreTable;
import org.apache.paimon.table.sink.CommitMessage;
import org.apache.paimon.utils.SerializationUtils;

/**
 * A DELETE from a table without a primary key, which can lose only whole partitions. The tasks
 * count the rows to delete in each, so the WHERE clause may say which they are in any way.
 */
final class DeletedPartitions implements StagedWrite {
  private static final String COUNTS = "counts";

  /** Writes one task's counts. */
  static final class Writer implements TaskWriter {
    private final FileIO files;
    private final Path folder;
    private final PaimonRowConverter converter;
    private final Projection partition;
    private final Map<BinaryRow, Long> counts = new HashMap<>();

    Writer(FileStoreTable table, Path folder, PaimonRowConverter converter) {
      files = table.fileIO();
      this.folder = folder;
      this.converter = converter;
      partition = CodeGenUtils.newProjection(table.rowType(), table.partitionKeys());
    }

    @Override
    public void write(CarriedRow row) {
      counts.merge(partition.apply(converter.convert(row)).copy(), 1L, Long::sum);
    }

    @Override
    public void finish() throws IOException {
      try (DataOutputViewStreamWrapper out =
          new DataOutputViewStreamWrapper(
              new BufferedOutputStream(files.newOutputStream(new Path(folder, COUNTS), false)))) {
        out.writeInt(counts.size());
        for (Map.Entry<BinaryRow, Long> count : counts.entrySet()) {
          SerializationUtils.serializeBinaryRow(count.getKey(), out);
          out.writeLong(count.getValue());
        }
      }
    }

    @Override
    public void close() {}
  }

  private final String name;
  private final List<Path> folders;
  private final Map<BinaryRow, Long> counts = new HashMap<>();

  DeletedPartitions(String name, List<Path> folders) {
    this.name = name;
    this.folders = folders;
  }

  @Override
  public List<CommitMessage> prepare(FileStoreTable table, String user, boolean overwrites)
      throws IOException {
    counts.clear();
    for (Path folder : folders) {
      try (DataInputViewStreamWrapper in =
          new DataInputViewStreamWrapper(
              new BufferedInputStream(table.fileIO().newInputStream(new Path(folder, COUNTS))))) {
        for (int left = in.readInt(); left > 0; left--) {
          counts.merge(SerializationUtils.deserializeBinaryRow(in), in.readLong(), Long::sum);
        }
      }
    }
    Map<BinaryRow, Long> stored =
        table.newReadBuilder().newScan().listPartitionEntries().stream()
            .collect(toMap(PartitionEntry::partition, PartitionEntry::recordCount));
    if (!stored.entrySet().containsAll(counts.entrySet())) {
      throw new IOException(
          "Without a primary key, "
              + name
              + " can lose only whole partitions or all rows. To delete other rows, INSERT OVERWRITE it with those that stay");
    }
    return Collections.emptyList();
  }

  @Override
  public List<BinaryRow> droppedPartitions() {
    return new ArrayList<>(counts.keySet());
  }

  @Override
  public boolean buildsOnLatest() {
    return true;
  }
}
