package dev.forager.hudi.internal;

import dev.forager.core.internal.column.Batch;
import dev.forager.core.internal.scan.BatchReader;
import dev.forager.core.internal.scan.Filter;
import dev.forager.core.internal.type.ColumnType;
import dev.forager.core.internal.type.ColumnType.Kind;
import dev.forager.lake.internal.parquet.ParquetFile;
import dev.forager.lake.internal.type.ColumnMatch;
import dev.forager.lake.internal.type.StoredType;
import java.io.IOException;
import org.apache.parquet.schema.Type;

/** The rows in a range of a Parquet file, read straight into vectors. */
final class BaseRows implements BatchReader {
  private final ParquetFile file;
  private final Batch batch;
  private final ColumnMatch<Type> match;

  /** Closes the file, also if it cannot be read as declared. */
  BaseRows(ParquetFile file, BaseFileColumns stored, ColumnType declared, Batch batch)
      throws IOException {
    this.file = file;
    this.batch = batch;
    try {
      match = matched(declared, stored.of(file, declared), file.path().toString());
    } catch (RuntimeException e) {
      file.close();
      throw e;
    }
    batch.writers().forEach((column, writer) -> file.fill(match.parts().get(column), writer));
  }

  /** Avro, in which Hudi describes a table, has no small integers and no bounded text. */
  static <T> ColumnMatch<T> matched(ColumnType declared, StoredType<T> stored, String file) {
    return ColumnMatch.of(declared, stored)
        .checkReadable("the Hudi file " + file, type -> type.type().is(Kind.INT, Kind.STRING));
  }

  void pushDown(Filter filter) {
    file.pushDown(filter, match);
  }

  @Override
  public int read() throws IOException {
    batch.reset();
    batch.setSize(file.read());
    return batch.size();
  }

  @Override
  public void close() throws IOException {
    file.close();
  }
}
