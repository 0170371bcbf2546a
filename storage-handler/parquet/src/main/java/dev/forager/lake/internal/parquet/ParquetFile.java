package dev.forager.lake.internal.parquet;

import dev.forager.core.internal.column.Batch;
import dev.forager.core.internal.column.ColumnWriter;
import dev.forager.core.internal.scan.Filter;
import dev.forager.lake.internal.type.ColumnMatch;
import java.io.Closeable;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.parquet.HadoopReadOptions;
import org.apache.parquet.filter2.predicate.FilterPredicate;
import org.apache.parquet.filter2.statisticslevel.StatisticsFilter;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.hadoop.metadata.BlockMetaData;
import org.apache.parquet.hadoop.util.HadoopInputFile;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.Type;

/**
 * Reads the row groups in a range of a Parquet file into vectors. Hive's own vectorized reader
 * cannot read nested types, nor match by field id.
 */
public final class ParquetFile implements Closeable {
  private final Path path;
  private final ParquetFileReader file;
  private final ParquetColumns columns = new ParquetColumns();

  private Optional<FilterPredicate> filter = Optional.empty();

  private int nextGroup;
  private long groupEnd;
  private long position;

  /** Parquet picks the range's row groups, so every other reader of that range gets the same. */
  public ParquetFile(Path path, long start, long length, Configuration conf) throws IOException {
    this.path = path;
    try {
      file =
          ParquetFileReader.open(
              HadoopInputFile.fromPath(path, conf),
              HadoopReadOptions.builder(conf, path).withRange(start, start + length).build());
    } catch (RuntimeException e) {
      throw new IOException("Cannot read " + path + " as Parquet: " + e.getMessage(), e);
    }
  }

  public Path path() {
    return path;
  }

  /** What the writer has noted there. */
  public Map<String, String> footer() {
    return file.getFileMetaData().getKeyValueMetaData();
  }

  /** For {@link ParquetTypes} to translate. */
  public MessageType schema() {
    return file.getFileMetaData().getSchema();
  }

  /** Has {@link #read} fill the writer from the column, if the file has it. */
  public void fill(ColumnMatch<Type> column, ColumnWriter writer) {
    if (column.isStored()) {
      columns.add(column, writer);
    }
  }

  /** Skips the row groups whose statistics show that the query keeps none of their rows. */
  public void pushDown(Filter wanted, ColumnMatch<Type> table) {
    filter = wanted.translate(new ParquetPredicates(table));
  }

  /** Fills the writers' first rows, and returns their number, which is zero at the end. */
  public int read() throws IOException {
    if (position == groupEnd && !openNextGroup()) {
      return 0;
    }
    int rows = (int) Math.min(Batch.USUAL_CAPACITY, groupEnd - position);
    columns.read(rows);
    position += rows;
    return rows;
  }

  /** The position in the whole file of the row after those read last. */
  public long position() {
    return position;
  }

  private boolean openNextGroup() throws IOException {
    while (nextGroup < file.getRowGroups().size()) {
      BlockMetaData group = file.getRowGroups().get(nextGroup++);
      if (isWanted(group)) {
        position = group.getRowIndexOffset();
        groupEnd = position + group.getRowCount();
        columns.open(file, nextGroup - 1);
        return true;
      }
    }
    return false;
  }

  private boolean isWanted(BlockMetaData group) {
    return group.getRowCount() > 0
        && !filter
            .filter(predicate -> StatisticsFilter.canDrop(predicate, group.getColumns()))
            .isPresent();
  }

  @Override
  public void close() throws IOException {
    file.close();
  }
}
