package dev.forager.iceberg.internal.table;

import java.io.Serializable;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import org.apache.iceberg.ContentFile;
import org.apache.iceberg.FileFormat;
import org.apache.iceberg.FileScanTask;
import org.apache.iceberg.PartitionKey;
import org.apache.iceberg.Table;
import org.apache.iceberg.TableScan;
import org.apache.iceberg.avro.Avro;
import org.apache.iceberg.data.GenericFileWriterFactory;
import org.apache.iceberg.data.Record;
import org.apache.iceberg.data.avro.PlannedDataReader;
import org.apache.iceberg.deletes.PositionDelete;
import org.apache.iceberg.expressions.Expression;
import org.apache.iceberg.formats.FormatModelRegistry;
import org.apache.iceberg.io.CloseableIterable;
import org.apache.iceberg.io.OutputFileFactory;
import org.apache.iceberg.io.PartitionedFanoutWriter;
import org.apache.iceberg.types.Types.NestedField;

/** What the handler does in one way on this Iceberg, and in another on the Iceberg for Java 8. */
public final class BundledIceberg {
  /** This Iceberg also parses a draft of the next version. */
  static final int NEWEST_FORMAT_VERSION = 3;

  static {
    registerFileFormats();
  }

  private BundledIceberg() {}

  /**
   * Iceberg looks for its readers and writers just once, in the thread's class loader. After ADD
   * JAR that may be another session's, with another copy of this jar.
   */
  private static void registerFileFormats() {
    Thread thread = Thread.currentThread();
    ClassLoader sessions = thread.getContextClassLoader();
    thread.setContextClassLoader(BundledIceberg.class.getClassLoader());
    try {
      Class.forName(FormatModelRegistry.class.getName());
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException(e);
    } finally {
      thread.setContextClassLoader(sessions);
    }
  }

  public static String location(ContentFile<?> file) {
    return file.location();
  }

  /** The field's value in the files that were written before it was added. */
  public static Optional<Serializable> initialDefault(NestedField field) {
    return Optional.ofNullable(field.initialDefault())
        .map(value -> IcebergValues.toPlain(value, field.type()));
  }

  public static CloseableIterable<FileScanTask> planFiles(TableScan all, Expression filter) {
    return all.filter(filter).planFiles();
  }

  public static CloseableIterable<Record> records(Avro.ReadBuilder read) {
    return read.createResolvingReader(PlannedDataReader::create).build();
  }

  /** What the writer of Parquet takes for a UUID. */
  public static Serializable written(UUID id) {
    return id;
  }

  public static PositionDelete<Record> at(
      PositionDelete<Record> reused, String file, long position) {
    return reused.set(file, position);
  }

  public static PartitionedFanoutWriter<Record> parquetWriter(
      Table table,
      OutputFileFactory names,
      long fileSize,
      Function<Record, PartitionKey> partitioning) {
    return new PartitionedFanoutWriter<Record>(
        table.spec(),
        FileFormat.PARQUET,
        new GenericFileWriterFactory.Builder(table).dataFileFormat(FileFormat.PARQUET).build(),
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
