package dev.forager.hudi.internal;

import dev.forager.common.internal.InvalidTableException;
import dev.forager.lake.internal.parquet.ParquetFile;
import dev.forager.lake.internal.parquet.ParquetTypes;
import dev.forager.lake.internal.read.Rows;
import dev.forager.lake.internal.read.Scan;
import dev.forager.lake.internal.type.Match;
import dev.forager.lake.internal.type.StoredType;
import dev.forager.lake.internal.vector.Batch;
import java.io.IOException;
import java.io.Serializable;
import java.util.Optional;
import java.util.function.IntFunction;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;
import org.apache.parquet.schema.Type;

/**
 * The rows of a base file. Its columns are matched anew, since an older file may have other types.
 */
final class BaseRows implements Rows {
  private final ParquetFile file;
  private final Scan scan;
  private final Batch batch;
  private final Match<Type> match;

  BaseRows(Path path, long start, long length, Scan scan, Batch batch, Configuration conf)
      throws IOException {
    file = new ParquetFile(path, start, length, conf);
    this.scan = scan;
    this.batch = batch;
    try {
      match = matched(scan, new ParquetTypes(Type::getName).of(file.schema()), path.toString());
    } catch (InvalidTableException e) {
      file.close();
      throw e;
    }
    batch.targets().forEach((column, target) -> file.fill(match.parts().get(column), target));
  }

  /** Avro, in which Hudi describes a table, has no small integers and no bounded text. */
  static <T> Match<T> matched(Scan scan, StoredType<T> stored, String file) {
    return Match.of(scan.table().columns(), stored)
        .checkReadable(
            "the Hudi file " + file,
            type ->
                type.primitive().equals(TypeInfoFactory.intTypeInfo)
                    || type.primitive().equals(TypeInfoFactory.stringTypeInfo));
  }

  void pushDown() {
    file.pushDown(scan, match);
  }

  /**
   * Reads a column whether or not the query does, and gives each row's value as one of the {@link
   * PlainValues}.
   */
  Optional<IntFunction<Serializable>> alsoRead(String column) {
    int position = match.stored().names().indexOf(column);
    return position < 0
        ? Optional.empty()
        : Optional.of(file.alsoRead(Match.asStored(match.stored(), position), batch)::plain);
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
