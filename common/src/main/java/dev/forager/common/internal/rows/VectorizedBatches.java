package dev.forager.common.internal.rows;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.forager.core.internal.column.Batch;
import dev.forager.core.internal.scan.PositionedReader;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.ql.exec.vector.BytesColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.Decimal64ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.LongColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatchCtx;
import org.apache.hadoop.hive.ql.plan.PartitionDesc;

/** Makes the batches of one reader, and lends them its columns. */
public final class VectorizedBatches {
  private final VectorizedRowBatchCtx shape;
  private final PartitionDesc partition;
  private VectorizedRowBatch batchWithPartition;

  public VectorizedBatches(VectorizedRowBatchCtx shape, PartitionDesc partition) {
    this.shape = shape;
    this.partition = partition;
  }

  VectorizedRowBatch create() {
    return shape.createVectorizedRowBatch();
  }

  void fill(VectorizedRowBatch batch, Batch rows) {
    for (int i = 0; i < rows.columns().size(); i++) {
      if (batch.cols[i] != null && rows.column(i) != null) {
        HiveVectors.adopt(batch.cols[i], rows.column(i), rows.filled());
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
    batch.selectedInUse = rows.size() < rows.filled();
    for (int i = 0; batch.selectedInUse && i < rows.size(); i++) {
      batch.selected[i] = rows.rowAt(i);
    }
    batch.endOfFile = false;
    batch.size = rows.size();
  }

  /** Fills the virtual columns FILE__PATH and ROW__POSITION, where the batch has them. */
  void fillPositions(VectorizedRowBatch batch, PositionedReader reader, int rows) {
    String[] names = shape.getRowColumnNames();
    for (int i = shape.getDataColumnCount() + shape.getPartitionColumnCount();
        i < names.length;
        i++) {
      if (batch.cols[i] != null && names[i].equals("FILE__PATH")) {
        ((BytesColumnVector) batch.cols[i]).fill(reader.file().getBytes(UTF_8));
      } else if (batch.cols[i] != null && names[i].equals("ROW__POSITION")) {
        long[] positions = ((LongColumnVector) batch.cols[i]).vector;
        for (int row = 0; row < rows; row++) {
          positions[row] = reader.positionOf(row);
        }
      }
    }
  }

  /** Hive hands one batch to all the readers of a task, whatever their partitions. */
  private void setPartition(VectorizedRowBatch batch) {
    Object[] values = new Object[shape.getPartitionColumnCount()];
    for (int i = 0; i < values.length; i++) {
      reset(batch.cols[shape.getDataColumnCount() + i]);
    }
    VectorizedRowBatchCtx.getPartitionValues(shape, partition, values);
    shape.addPartitionColsToBatch(batch, values);
    for (int i = 0; i < values.length; i++) {
      ColumnVector vector = batch.cols[shape.getDataColumnCount() + i];
      // Hive has put the whole part where the unscaled digits belong.
      if (vector instanceof Decimal64ColumnVector && values[i] != null) {
        ((Decimal64ColumnVector) vector).set(0, (HiveDecimal) values[i]);
      }
    }
    batchWithPartition = batch;
  }

  private static void reset(ColumnVector vector) {
    if (vector != null) {
      vector.reset();
      vector.init();
    }
  }
}
