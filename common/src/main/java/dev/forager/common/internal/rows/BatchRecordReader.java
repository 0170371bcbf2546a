package dev.forager.common.internal.rows;

import dev.forager.core.internal.column.Batch;
import dev.forager.core.internal.scan.BatchReader;
import dev.forager.core.internal.scan.Cancellation;
import dev.forager.core.internal.scan.PositionedReader;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.RecordReader;

/** Hands Hive the rows of any format: whole batches to a vectorized plan, and else one by one. */
public abstract class BatchRecordReader<K> implements RecordReader<K, Writable> {
  private final BatchReader reader;
  private final Batch batch;
  private final Optional<VectorizedBatches> vectorized;
  private final IntFunction<List<?>> rows;
  private int delivered;
  private boolean ended;

  /** Takes the batch that the reader fills. */
  protected BatchRecordReader(
      BatchReader reader, Batch batch, Optional<VectorizedBatches> vectorized) {
    this(reader, batch, vectorized, EngineValues.standard());
  }

  protected BatchRecordReader(
      BatchReader reader,
      Batch batch,
      Optional<VectorizedBatches> vectorized,
      EngineValues engine) {
    this.reader = reader;
    this.batch = batch;
    this.vectorized = vectorized;
    rows = new HiveWritables(engine).ofFields(batch.columns());
  }

  @Override
  public boolean next(K key, Writable value) throws IOException {
    while (!ended && delivered == batch.size()) {
      Cancellation.check();
      delivered = 0;
      ended = reader.read() == 0;
    }
    if (ended) {
      return false;
    }
    if (vectorized.isPresent()) {
      vectorized.get().fill((VectorizedRowBatch) value, batch);
      delivered = batch.size();
    } else {
      deliver(rows.apply(batch.rowAt(delivered++)), value);
    }
    return true;
  }

  /**
   * Says where what {@link #next} has just delivered is stored. Hive looks for a row's place in its
   * job.
   */
  protected final void deliverPositions(
      PositionedReader stored, Writable value, Configuration job) {
    if (vectorized.isPresent()) {
      vectorized.get().fillPositions((VectorizedRowBatch) value, stored, batch.filled());
    } else {
      job.set("hive.io.context.position.delete.file.path", stored.file());
      job.setLong(
          "hive.io.context.position.delete.row.position",
          stored.positionOf(batch.rowAt(delivered - 1)));
    }
  }

  /** Puts a row of Writables into what {@link #createValue} has made. */
  protected void deliver(List<?> row, Writable value) throws IOException {
    ((CarriedRow) value).set(row, null);
  }

  @Override
  public Writable createValue() {
    return vectorized.isPresent() ? vectorized.get().create() : new CarriedRow();
  }

  @Override
  public long getPos() {
    return 0;
  }

  @Override
  public float getProgress() {
    return ended ? 1 : 0;
  }

  @Override
  public void close() throws IOException {
    reader.close();
  }
}
