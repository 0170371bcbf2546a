package dev.forager.iceberg.internal;

import dev.forager.lake.internal.read.Rows;
import dev.forager.lake.internal.read.Scan;
import dev.forager.lake.internal.type.Match;
import dev.forager.lake.internal.vector.Batch;
import dev.forager.lake.internal.vector.Target;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector.Category;
import org.apache.iceberg.FileFormat;
import org.apache.iceberg.FileScanTask;
import org.apache.iceberg.types.Types.NestedField;

/** The rows in a range of a data file, with the fields that it lacks and without deleted rows. */
final class DataFileRows implements Rows {
  private final Batch batch;
  private final LongPredicate isDeleted;
  private final AbsentValues absent;
  private final FileColumns file;
  private final List<Runnable> absentFields = new ArrayList<>();

  DataFileRows(
      FileScanTask range,
      Piece piece,
      TableFiles files,
      Scan scan,
      Match<NestedField> table,
      Batch batch)
      throws IOException {
    this.batch = batch;
    isDeleted = DeletedRows.of(range, piece, files);
    absent = AbsentValues.in(range);
    file =
        range.file().format() == FileFormat.PARQUET
            ? new VectorizedColumns(range, piece, files, scan, batch)
            : new RecordColumns(range, piece, files, scan, table, batch);
    batch
        .targets()
        .forEach(
            (index, target) ->
                findAbsent(
                    table.parts().get(index), target, () -> IntStream.range(0, batch.size())));
  }

  /** Takes the rows in which the struct around the field is not NULL. */
  private void findAbsent(Match<NestedField> field, Target target, Supplier<IntStream> rows) {
    if (!field.isStored()) {
      return;
    }
    if (file.has(field.stored().source().fieldId())) {
      findAbsentWithin(field, target);
      return;
    }
    Serializable value = absent.of(field.stored().source());
    if (value != null) {
      absentFields.add(() -> rows.get().forEach(row -> target.set(row, value)));
    }
  }

  private void findAbsentWithin(Match<NestedField> parent, Target target) {
    for (int i = 0; i < parent.parts().size(); i++) {
      if (parent.declared().getCategory() == Category.STRUCT) {
        findAbsent(parent.parts().get(i), target.parts().get(i), target::presentRows);
      } else {
        findAbsentWithin(parent.parts().get(i), target.parts().get(i));
      }
    }
  }

  @Override
  public boolean read() throws IOException {
    int rows = file.read();
    batch.setSize(rows);
    absentFields.forEach(Runnable::run);
    batch.retain(row -> !isDeleted.test(file.positionOf(row)));
    return rows > 0;
  }

  @Override
  public void close() throws IOException {
    file.close();
  }
}
