package dev.forager.iceberg.internal.read;

import dev.forager.core.internal.column.Batch;
import dev.forager.core.internal.column.ColumnWriter;
import dev.forager.core.internal.scan.BatchReader;
import dev.forager.core.internal.type.ColumnType.Kind;
import dev.forager.iceberg.internal.table.IcebergFiles;
import dev.forager.lake.internal.read.LakeScan;
import dev.forager.lake.internal.type.ColumnMatch;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.iceberg.FileFormat;
import org.apache.iceberg.FileScanTask;
import org.apache.iceberg.types.Types.NestedField;

/** The rows in a range of a data file, with the fields that it lacks and without deleted rows. */
final class DataFileRows implements BatchReader {
  private final Batch batch;
  private final LongPredicate isDeleted;
  private final AbsentValues absent;
  private final DataFileColumns file;
  private final List<Runnable> absentFields = new ArrayList<>();

  DataFileRows(
      FileScanTask range,
      IcebergSplit split,
      IcebergFiles files,
      LakeScan scan,
      ColumnMatch<NestedField> table,
      Batch batch)
      throws IOException {
    this.batch = batch;
    isDeleted = DeletedRows.of(range, split, files);
    absent = AbsentValues.in(range);
    file =
        range.file().format() == FileFormat.PARQUET
            ? new VectorizedColumns(range, split, files, scan, batch)
            : new RecordColumns(range, split, files, scan, table, batch);
    batch
        .writers()
        .forEach(
            (index, writer) ->
                findAbsent(
                    table.parts().get(index), writer, () -> IntStream.range(0, batch.size())));
  }

  /** Takes the rows in which the struct around the field is not NULL. */
  private void findAbsent(
      ColumnMatch<NestedField> field, ColumnWriter writer, Supplier<IntStream> rows) {
    if (!field.isStored()) {
      return;
    }
    if (file.has(field.stored().source().fieldId())) {
      findAbsentWithin(field, writer);
      return;
    }
    Serializable value = absent.of(field.stored().source());
    if (value != null) {
      absentFields.add(() -> rows.get().forEach(row -> writer.set(row, value)));
    }
  }

  private void findAbsentWithin(ColumnMatch<NestedField> parent, ColumnWriter writer) {
    for (int i = 0; i < parent.parts().size(); i++) {
      if (parent.declared().is(Kind.STRUCT)) {
        findAbsent(parent.parts().get(i), writer.parts().get(i), writer::presentRows);
      } else {
        findAbsentWithin(parent.parts().get(i), writer.parts().get(i));
      }
    }
  }

  @Override
  public int read() throws IOException {
    batch.reset();
    int rows = file.read();
    batch.setSize(rows);
    absentFields.forEach(Runnable::run);
    batch.retain(row -> !isDeleted.test(file.positionOf(row)));
    return rows;
  }

  long positionOf(int row) {
    return file.positionOf(row);
  }

  @Override
  public void close() throws IOException {
    file.close();
  }
}
