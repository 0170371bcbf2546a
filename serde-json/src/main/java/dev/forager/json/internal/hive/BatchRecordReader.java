package dev.forager.json.internal.hive;

import dev.forager.common.internal.hive.Batches;
import dev.forager.json.internal.read.SplitReader;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.hadoop.io.Writable;

/** Serves batches to vectorized plans. */
public final class BatchRecordReader extends SplitRecordReader {
  private final HiveTable table;
  private final SplitReader reader;
  private final Batches batches;

  public BatchRecordReader(HiveTable table, SplitReader reader, Batches batches) {
    super(reader);
    this.table = table;
    this.reader = reader;
    this.batches = batches;
  }

  @Override
  public Writable createValue() {
    return batches.create();
  }

  @Override
  protected void deliver(int rows, Writable value) {
    VectorizedRowBatch batch = (VectorizedRowBatch) value;
    for (int i = 0; i < table.types().size(); i++) {
      if (batch.cols[i] != null) {
        Vectors.adopt(batch.cols[i], reader.column(i), rows);
      }
    }
    batches.complete(batch, rows);
  }
}
