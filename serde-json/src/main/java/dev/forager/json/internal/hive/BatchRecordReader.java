package dev.forager.json.internal.hive;

import dev.forager.json.internal.read.SplitReader;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatchCtx;
import org.apache.hadoop.hive.ql.plan.PartitionDesc;
import org.apache.hadoop.io.Writable;

/** Serves batches to vectorized plans. */
public final class BatchRecordReader extends SplitRecordReader {
  private final HiveTable table;
  private final SplitReader reader;
  private final VectorizedRowBatchCtx shape;
  private final PartitionDesc partition;
  private VectorizedRowBatch batchWithPartition;

  public BatchRecordReader(
      HiveTable table, SplitReader reader, VectorizedRowBatchCtx shape, PartitionDesc partition) {
    super(reader);
    this.table = table;
    this.reader = reader;
    this.shape = shape;
    this.partition = partition;
  }

  @Override
  public Writable createValue() {
    return shape.createVectorizedRowBatch();
  }

  @Override
  protected void deliver(int rows, Writable value) {
    VectorizedRowBatch batch = (VectorizedRowBatch) value;
    for (int i = 0; i < table.types().size(); i++) {
      if (batch.cols[i] != null) {
        Vectors.adopt(batch.cols[i], reader.column(i), rows);
      }
    }
    if (batch != batchWithPartition) {
      setPartition(batch);
    }
    for (int i = shape.getDataColumnCount() + shape.getPartitionColumnCount();
        i < batch.cols.length;
        i++) {
      reset(batch.cols[i]);
    }
    batch.selectedInUse = false;
    batch.endOfFile = false;
    batch.size = rows;
  }

  /** Hive hands one batch to all the readers of a task, whatever their partitions. */
  private void setPartition(VectorizedRowBatch batch) {
    Object[] values = new Object[shape.getPartitionColumnCount()];
    for (int i = 0; i < values.length; i++) {
      reset(batch.cols[shape.getDataColumnCount() + i]);
    }
    VectorizedRowBatchCtx.getPartitionValues(shape, partition, values);
    shape.addPartitionColsToBatch(batch, values);
    batchWithPartition = batch;
  }

  private static void reset(ColumnVector vector) {
    if (vector != null) {
      vector.reset();
      vector.init();
    }
  }
}
