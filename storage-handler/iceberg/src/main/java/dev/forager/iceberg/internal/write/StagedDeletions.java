package dev.forager.iceberg.internal.write;

import dev.forager.common.internal.rows.CarriedRow;
import dev.forager.common.internal.rows.HiveValues;
import dev.forager.iceberg.internal.table.BundledIceberg;
import dev.forager.lake.internal.handler.TaskWriter;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.iceberg.DeleteFile;
import org.apache.iceberg.PartitionSpec;
import org.apache.iceberg.Table;
import org.apache.iceberg.data.Record;
import org.apache.iceberg.deletes.PositionDelete;
import org.apache.iceberg.deletes.PositionDeleteWriter;
import org.apache.iceberg.parquet.Parquet;

/**
 * The delete files of one task, each for one data file, and a list of them. A task does not know
 * the partitions of those files, so the commit adds them.
 */
public final class StagedDeletions {
  /** A delete file, and the data file whose rows it names. */
  static final class Entry {
    final String dataFile;
    final String path;
    final long rows;
    final long bytes;

    private Entry(DataInputStream list) throws IOException {
      dataFile = list.readUTF();
      path = list.readUTF();
      rows = list.readLong();
      bytes = list.readLong();
    }
  }

  private final Table table;
  private final Path folder;

  public StagedDeletions(Table table, Path folder) {
    this.table = table;
    this.folder = folder;
  }

  private String list() {
    return folder + "/deletions";
  }

  /** Takes rows of a data file's path and a position in it. */
  public TaskWriter writer() {
    return new Writer();
  }

  List<Entry> entries() throws IOException {
    List<Entry> entries = new ArrayList<>();
    try (DataInputStream list =
        new DataInputStream(new BufferedInputStream(table.io().newInputFile(list()).newStream()))) {
      while (list.readBoolean()) {
        entries.add(new Entry(list));
      }
    }
    return entries;
  }

  private final class Writer implements TaskWriter {
    private final DataOutputStream list =
        new DataOutputStream(new BufferedOutputStream(table.io().newOutputFile(list()).create()));
    private final PositionDelete<Record> deletion = PositionDelete.create();
    private PositionDeleteWriter<Record> file;
    private String dataFile;
    private long lastPosition;

    /**
     * Hive sorts the rows as a delete file needs them. Any that it has not would start a new file.
     */
    @Override
    public void write(CarriedRow row) throws IOException {
      String path = (String) field(row, 0);
      long position = (Long) field(row, 1);
      if (file == null || !path.equals(dataFile) || position < lastPosition) {
        endFile();
        dataFile = path;
        file =
            Parquet.writeDeletes(
                    table.io().newOutputFile(folder + "/" + UUID.randomUUID() + "-deletes.parquet"))
                .setAll(table.properties())
                .withSpec(PartitionSpec.unpartitioned())
                .buildPositionWriter();
      }
      lastPosition = position;
      file.write(BundledIceberg.at(deletion, dataFile, position));
    }

    private Serializable field(CarriedRow row, int index) {
      StructField field = row.inspector().getAllStructFieldRefs().get(index);
      return HiveValues.toPlain(
          row.inspector().getStructFieldData(row.row(), field),
          (PrimitiveObjectInspector) field.getFieldObjectInspector());
    }

    private void endFile() throws IOException {
      if (file != null) {
        file.close();
        DeleteFile written = file.toDeleteFile();
        file = null;
        list.writeBoolean(true);
        list.writeUTF(dataFile);
        list.writeUTF(BundledIceberg.location(written));
        list.writeLong(written.recordCount());
        list.writeLong(written.fileSizeInBytes());
      }
    }

    @Override
    public void finish() throws IOException {
      endFile();
      list.writeBoolean(false);
    }

    @Override
    public void close() throws IOException {
      try {
        endFile();
      } finally {
        list.close();
      }
    }
  }
}
