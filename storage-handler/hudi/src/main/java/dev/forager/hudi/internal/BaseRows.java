package dev.forager.hudi.internal;

import dev.forager.common.internal.hive.DeclaredColumns;
import dev.forager.lake.internal.parquet.ParquetFile;
import dev.forager.lake.internal.read.Rows;
import dev.forager.lake.internal.read.Scan;
import dev.forager.lake.internal.type.Match;
import dev.forager.lake.internal.type.StoredType;
import dev.forager.lake.internal.vector.Batch;
import java.io.IOException;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;
import org.apache.parquet.schema.Type;

/** The rows in a range of a Parquet file, read straight into vectors. */
final class BaseRows implements Rows {
  private final ParquetFile file;
  private final Batch batch;
  private final Match<Type> match;

  /** Closes the file, also if it cannot be read as declared. */
  BaseRows(ParquetFile file, FileColumns stored, DeclaredColumns declared, Batch batch)
      throws IOException {
    this.file = file;
    this.batch = batch;
    try {
      match = matched(declared, stored.of(file), file.path().toString());
    } catch (RuntimeException e) {
      file.close();
      throw e;
    }
    batch.targets().forEach((column, target) -> file.fill(match.parts().get(column), target));
  }

  /** Avro, in which Hudi describes a table, has no small integers and no bounded text. */
  static <T> Match<T> matched(DeclaredColumns declared, StoredType<T> stored, String file) {
    return Match.of(declared, stored)
        .checkReadable(
            "the Hudi file " + file,
            type ->
                type.primitive().equals(TypeInfoFactory.intTypeInfo)
                    || type.primitive().equals(TypeInfoFactory.stringTypeInfo));
  }

  void pushDown(Scan scan) {
    file.pushDown(scan, match);
  }

  @Override
  public boolean read() throws IOException {
    batch.setSize(file.read());
    return batch.size() > 0;
  }

  @Override
  public void close() throws IOException {
    file.close();
  }
}
