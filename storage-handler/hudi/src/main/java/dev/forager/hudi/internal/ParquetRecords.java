package dev.forager.hudi.internal;

import dev.forager.core.internal.column.Batch;
import dev.forager.core.internal.scan.Projection;
import dev.forager.core.internal.type.ColumnType;
import dev.forager.lake.internal.parquet.ParquetFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.NoSuchElementException;
import java.util.function.IntFunction;
import org.apache.avro.Schema;
import org.apache.avro.generic.IndexedRecord;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hudi.common.util.collection.ClosableIterator;

/**
 * The rows of a Parquet file as Avro records, for Hudi to merge. They come through the reader of
 * files without logs, so that a value is the same whether or not its file has any.
 */
final class ParquetRecords implements ClosableIterator<IndexedRecord> {
  private final Batch batch;
  private final BaseRows rows;
  private final IntFunction<IndexedRecord> records;
  private int delivered;

  ParquetRecords(Path path, BaseFileColumns stored, Schema wanted, Configuration conf)
      throws IOException {
    ColumnType columns = AvroRecordMaker.readable(wanted);
    batch = new Batch(columns, Projection.ALL, Batch.USUAL_CAPACITY);
    records = AvroRecordMaker.records(wanted, columns, batch.columns());
    rows = new BaseRows(new ParquetFile(path, 0, Long.MAX_VALUE, conf), stored, columns, batch);
  }

  @Override
  public boolean hasNext() {
    if (delivered < batch.size()) {
      return true;
    }

    delivered = 0;
    try {
      return rows.read() > 0;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public IndexedRecord next() {
    if (!hasNext()) {
      throw new NoSuchElementException();
    }
    return records.apply(delivered++);
  }

  @Override
  public void close() {
    try {
      rows.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
