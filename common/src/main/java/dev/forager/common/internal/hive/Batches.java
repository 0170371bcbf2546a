package dev.forager.common.internal.hive;

import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatchCtx;
import org.apache.hadoop.hive.ql.plan.PartitionDesc;

/** Makes the batches of one reader, and sees to all in them but the data columns. */
public final class Batches {
  private final VectorizedRowBatchCtx shape;
  private final PartitionDesc partition;
  private VectorizedRowBatch batchWithPartition;

  public Batches(VectorizedRowBatchCtx shape, PartitionDesc partition) {
    this.shape = shape;
    this.partition = partition;
  }

  public VectorizedRowBatch create() {
    return shape.createVectorizedRowBatch();
  }

  public void complete(VectorizedRowBatch batch, int rows) {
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
