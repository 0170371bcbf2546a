package dev.forager.iceberg.internal;

import dev.forager.lake.internal.parquet.ParquetFile;
import dev.forager.lake.internal.parquet.ParquetTypes;
import dev.forager.lake.internal.read.Rows;
import dev.forager.lake.internal.read.Scan;
import dev.forager.lake.internal.type.Match;
import dev.forager.lake.internal.vector.Batch;
import dev.forager.lake.internal.vector.Target;
import java.io.IOException;
import java.io.Serializable;
import java.util.HashMap;
import java.util.Map;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;
import org.apache.iceberg.FileFormat;
import org.apache.iceberg.FileScanTask;
import org.apache.iceberg.parquet.ParquetSchemaUtil;
import org.apache.iceberg.types.Types.NestedField;
import org.apache.iceberg.util.PartitionUtil;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.Type;

/** The rows in a range of a data file. Its fields go by the names that their ids have now. */
final class DataFileRows implements Rows {
  private final FileScanTask range;
  private final Piece piece;
  private final Batch batch;
  private final LongPredicate isDeleted;
  private final ParquetFile file;
  private final Map<Target, Serializable> constants = new HashMap<>();

  DataFileRows(FileScanTask range, Piece piece, TableFiles files, Batch batch) throws IOException {
    this.range = range;
    this.piece = piece;
    this.batch = batch;
    if (range.file().format() != FileFormat.PARQUET) {
      throw new IOException(
          "Cannot read "
              + range.file().path()
              + ": it is in "
              + range.file().format()
              + ", and only Parquet is supported");
    }
    isDeleted =
        range.deletes().isEmpty()
            ? position -> false
            : new DeletedRows(range, piece, files).positions();
    file =
        new ParquetFile(
            files.confined(range.file().path().toString()),
            range.start(),
            range.length(),
            files.conf());
  }

  void match(Scan scan) throws IOException {
    Match<Type> match =
        Match.of(scan.table().columns(), new ParquetTypes(this::currentName).of(schemaWithIds()))
            .checkReadable("the Iceberg file " + range.file().path(), type -> false);
    file.pushDown(scan, match);
    Map<Integer, ?> partition = PartitionUtil.constantsMap(range);
    batch
        .targets()
        .forEach(
            (index, target) -> {
              Match<Type> column = match.parts().get(index);
              file.fill(column, target);
              NestedField stored = piece.schema.asStruct().caseInsensitiveField(column.path());
              // A file that was adopted from a Hive table lacks the partition's columns.
              if (!column.isStored() && stored != null && partition.get(stored.fieldId()) != null) {
                constants.put(
                    target, IcebergValues.toPlain(partition.get(stored.fieldId()), stored.type()));
              }
            });
  }

  private MessageType schemaWithIds() throws IOException {
    return ParquetSchemaUtil.hasIds(file.schema())
        ? file.schema()
        : piece
            .nameMapping()
            .map(mapping -> ParquetSchemaUtil.applyNameMapping(file.schema(), mapping))
            .orElseThrow(
                () ->
                    new IOException(
                        "Cannot read "
                            + range.file().path()
                            + ": it has no field ids, and its table no name mapping"));
  }

  /** A dropped field gets the empty name, which no declared one has. */
  private String currentName(Type field) {
    NestedField current =
        field.getId() == null ? null : piece.schema.findField(field.getId().intValue());
    return current == null ? "" : current.name();
  }

  @Override
  public boolean read() throws IOException {
    int rows = file.read();
    long first = file.position() - rows;
    constants.forEach(
        (target, value) -> IntStream.range(0, rows).forEach(row -> target.set(row, value)));
    batch.setSize(rows);
    batch.retain(row -> !isDeleted.test(first + row));
    return rows > 0;
  }

  @Override
  public void close() throws IOException {
    file.close();
  }
}
