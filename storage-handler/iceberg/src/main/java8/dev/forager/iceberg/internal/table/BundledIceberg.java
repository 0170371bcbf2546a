package dev.forager.iceberg.internal.table;

import java.io.IOException;
import java.io.Serializable;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import org.apache.iceberg.ContentFile;
import org.apache.iceberg.FileFormat;
import org.apache.iceberg.FileScanTask;
import org.apache.iceberg.PartitionKey;
import org.apache.iceberg.Snapshot;
import org.apache.iceberg.SnapshotSummary;
import org.apache.iceberg.Table;
import org.apache.iceberg.TableScan;
import org.apache.iceberg.avro.Avro;
import org.apache.iceberg.data.GenericAppenderFactory;
import org.apache.iceberg.data.Record;
import org.apache.iceberg.data.avro.DataReader;
import org.apache.iceberg.deletes.PositionDelete;
import org.apache.iceberg.expressions.Expression;
import org.apache.iceberg.io.CloseableIterable;
import org.apache.iceberg.io.OutputFileFactory;
import org.apache.iceberg.io.PartitionedFanoutWriter;
import org.apache.iceberg.types.Types.NestedField;
import org.apache.iceberg.util.UUIDUtil;

/** What the handler does in one way on Iceberg 1.6, and in another on the Iceberg for Java 17. */
public final class BundledIceberg {
  static final int NEWEST_FORMAT_VERSION = 2;

  private BundledIceberg() {}

  public static String location(ContentFile<?> file) {
    return file.path().toString();
  }

  /** Default values came with format version 3. */
  public static Optional<Serializable> initialDefault(NestedField field) {
    return Optional.empty();
  }

  /**
   * This Iceberg also skips delete files by the filter, even by their columns that are no key. So
   * under equality deletes, the filter picks the data files and another plan finds their deletes.
   */
  public static CloseableIterable<FileScanTask> planFiles(TableScan all, Expression filter)
      throws IOException {
    if (!mayHaveEqualityDeletes(all.snapshot())) {
      return all.filter(filter).planFiles();
    }
    Set<String> picked = new HashSet<>();
    try (CloseableIterable<FileScanTask> files = all.filter(filter).planFiles()) {
      files.forEach(task -> picked.add(location(task.file())));
    }
    return CloseableIterable.filter(
        all.planFiles(), task -> picked.contains(location(task.file())));
  }

  private static boolean mayHaveEqualityDeletes(Snapshot snapshot) {
    return snapshot != null
        && (snapshot.summary() == null
            || !"0".equals(snapshot.summary().get(SnapshotSummary.TOTAL_EQ_DELETES_PROP)));
  }

  public static CloseableIterable<Record> records(Avro.ReadBuilder read) {
    return read.createReaderFunc(DataReader::create).build();
  }

  /** What the writer of Parquet takes for a UUID. */
  public static Serializable written(UUID id) {
    return UUIDUtil.convert(id);
  }

  public static PositionDelete<Record> at(
      PositionDelete<Record> reused, String file, long position) {
    return reused.set(file, position, null);
  }

  public static PartitionedFanoutWriter<Record> parquetWriter(
      Table table,
      OutputFileFactory names,
      long fileSize,
      Function<Record, PartitionKey> partitioning) {
    return new PartitionedFanoutWriter<Record>(
        table.spec(),
        FileFormat.PARQUET,
        new GenericAppenderFactory(table.schema(), table.spec()).setAll(table.properties()),
        names,
        table.io(),
        fileSize) {
      @Override
      protected PartitionKey partition(Record row) {
        return partitioning.apply(row);
      }
    };
  }
}
