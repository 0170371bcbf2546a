package dev.forager.hudi.internal;

import static java.util.stream.Collectors.toList;

import dev.forager.common.internal.hive.DeclaredColumns;
import dev.forager.lake.internal.parquet.ParquetFile;
import dev.forager.lake.internal.vector.Batch;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.NoSuchElementException;
import java.util.stream.IntStream;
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
  private final RecordMaker maker;
  private int delivered;

  ParquetRecords(Path path, FileColumns stored, Schema wanted, Configuration conf)
      throws IOException {
    maker = new RecordMaker(wanted);
    DeclaredColumns columns = maker.columns();
    batch =
        new Batch(columns, IntStream.range(0, columns.names().size()).boxed().collect(toList()));
    rows = new BaseRows(new ParquetFile(path, 0, Long.MAX_VALUE, conf), stored, columns, batch);
  }

  @Override
  public boolean hasNext() {
    if (delivered < batch.size()) {
      return true;
    }
    batch.clear();
    delivered = 0;
    try {
      return rows.read();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public IndexedRecord next() {
    if (!hasNext()) {
      throw new NoSuchElementException();
    }
    return maker.record(batch.row(delivered++));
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
