package dev.forager.paimon.internal;

import static java.util.stream.Collectors.toList;

import dev.forager.core.internal.column.Batch;
import dev.forager.core.internal.scan.BatchReader;
import dev.forager.lake.internal.type.ColumnMatch;
import java.io.IOException;
import java.util.List;
import org.apache.paimon.data.InternalRow;
import org.apache.paimon.reader.RecordReader;
import org.apache.paimon.table.source.ReadBuilder;
import org.apache.paimon.table.source.Split;
import org.apache.paimon.types.DataType;

/** Copies a split's rows into batches. */
final class PaimonRows implements BatchReader {
  private final Batch batch;
  private final ValueCopier[] copiers;
  private final RecordReader<InternalRow> reader;
  private RecordReader.RecordIterator<InternalRow> chunk;

  PaimonRows(ReadBuilder builder, Split split, ColumnMatch<DataType> table, Batch batch)
      throws IOException {
    this.batch = batch;
    List<Integer> columns =
        batch.writers().keySet().stream()
            .filter(column -> table.parts().get(column).isStored())
            .collect(toList());
    copiers =
        columns.stream()
            .map(column -> ValueCopier.of(table.parts().get(column), batch.writers().get(column)))
            .toArray(ValueCopier[]::new);
    int[] positions =
        columns.stream().mapToInt(column -> table.parts().get(column).position()).toArray();
    reader = builder.withProjection(positions).newRead().createReader(split);
  }

  @Override
  public int read() throws IOException {
    batch.reset();
    int size = 0;
    for (InternalRow row; size < Batch.USUAL_CAPACITY && (row = next()) != null; size++) {
      for (int i = 0; i < copiers.length; i++) {
        copiers[i].copyIfPresent(row, i, size);
      }
    }
    batch.setSize(size);
    return size;
  }

  private InternalRow next() throws IOException {
    while (chunk != null || (chunk = reader.readBatch()) != null) {
      InternalRow row = chunk.next();
      if (row != null) {
        return row;
      }
      chunk.releaseBatch();
      chunk = null;
    }
    return null;
  }

  @Override
  public void close() throws IOException {
    reader.close();
  }
}
