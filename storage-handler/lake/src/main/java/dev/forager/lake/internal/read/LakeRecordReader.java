package dev.forager.lake.internal.read;

import dev.forager.common.internal.hive.Batches;
import dev.forager.common.internal.hive.DecodedRow;
import dev.forager.lake.internal.vector.Batch;
import java.io.IOException;
import java.util.Optional;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.RecordReader;

/** Hands Hive a split's batches, whole or row by row. */
final class LakeRecordReader implements RecordReader<NullWritable, Writable> {
  private final Rows rows;
  private final Batch batch;
  private final Optional<Batches> batches;
  private int delivered;
  private boolean ended;

  LakeRecordReader(Rows rows, Batch batch, Optional<Batches> batches) {
    this.rows = rows;
    this.batch = batch;
    this.batches = batches;
  }

  @Override
  public boolean next(NullWritable key, Writable value) throws IOException {
    while (!ended && delivered == batch.size()) {
      batch.clear();
      delivered = 0;
      ended = !rows.read();
    }
    if (ended) {
      return false;
    }
    if (batches.isPresent()) {
      batches.get().complete((VectorizedRowBatch) value, batch.size());
      batch.lendTo((VectorizedRowBatch) value);
      delivered = batch.size();
    } else {
      ((DecodedRow) value).set(batch.row(delivered++));
    }
    return true;
  }

  @Override
  public NullWritable createKey() {
    return NullWritable.get();
  }

  @Override
  public Writable createValue() {
    return batches.isPresent() ? batches.get().create() : new DecodedRow();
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
    rows.close();
  }
}
