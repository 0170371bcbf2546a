package dev.forager.itests;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.paimon.Snapshot;
import org.apache.paimon.data.BinaryString;
import org.apache.paimon.data.Decimal;
import org.apache.paimon.data.GenericArray;
import org.apache.paimon.data.GenericMap;
import org.apache.paimon.data.GenericRow;
import org.apache.paimon.data.InternalArray;
import org.apache.paimon.data.InternalMap;
import org.apache.paimon.data.InternalRow;
import org.apache.paimon.data.Timestamp;
import org.apache.paimon.disk.IOManager;
import org.apache.paimon.fs.local.LocalFileIO;
import org.apache.paimon.schema.Schema;
import org.apache.paimon.schema.SchemaManager;
import org.apache.paimon.table.FileStoreTable;
import org.apache.paimon.table.FileStoreTableFactory;
import org.apache.paimon.table.sink.BatchTableCommit;
import org.apache.paimon.table.sink.BatchTableWrite;
import org.apache.paimon.table.sink.BatchWriteBuilder;
import org.apache.paimon.table.source.ReadBuilder;
import org.apache.paimon.types.ArrayType;
import org.apache.paimon.types.DataType;
import org.apache.paimon.types.MapType;
import org.apache.paimon.types.RowKind;
import org.apache.paimon.types.RowType;
import org.apache.paimon.utils.InternalRowUtils;

/** A table that is written and read with Paimon's own, unchanged library. */
final class Paimon {
  static final String STORED_BY = " STORED BY 'dev.forager.paimon.PaimonStorageHandler'";

  private final Path folder;

  private Paimon(Path folder) {
    this.folder = folder;
  }

  /** Prints the rows of the table in a folder, for a JVM in another zone. */
  public static void main(String[] arguments) throws IOException {
    new Paimon(Path.of(arguments[0])).rows().forEach(System.out::println);
  }

  /** Takes the columns in Paimon's SQL, and options that alternate names and values. */
  Paimon(Path folder, String columns, String... options) throws Exception {
    this(folder);
    Schema.Builder schema = Schema.newBuilder();
    PaimonSql.row(columns).getFields().forEach(field -> schema.column(field.name(), field.type()));
    for (int i = 0; i < options.length; i += 2) {
      schema.option(options[i], options[i + 1]);
    }
    schemas().createTable(schema.build());
  }

  SchemaManager schemas() {
    return new SchemaManager(LocalFileIO.create(), new org.apache.paimon.fs.Path("file:" + folder));
  }

  FileStoreTable table() {
    return FileStoreTableFactory.create(
        LocalFileIO.create(), new org.apache.paimon.fs.Path("file:" + folder));
  }

  /** A row of Java values: text, times and decimals as the JDK has them, arrays as lists. */
  static GenericRow row(Object... values) {
    return GenericRow.of(Arrays.stream(values).map(Paimon::internal).toArray());
  }

  static GenericRow deletion(Object... values) {
    GenericRow row = row(values);
    row.setRowKind(RowKind.DELETE);
    return row;
  }

  private static Object internal(Object value) {
    if (value instanceof String text) {
      return BinaryString.fromString(text);
    }
    if (value instanceof LocalDate date) {
      return (int) date.toEpochDay();
    }
    if (value instanceof LocalDateTime time) {
      return Timestamp.fromLocalDateTime(time);
    }
    if (value instanceof List<?> list) {
      return new GenericArray(list.stream().map(Paimon::internal).toArray());
    }
    if (value instanceof Map<?, ?> map) {
      Map<Object, Object> entries = new LinkedHashMap<>();
      map.forEach((key, entry) -> entries.put(internal(key), internal(entry)));
      return new GenericMap(entries);
    }
    return value;
  }

  static Decimal decimal(String text, int precision) {
    BigDecimal value = new BigDecimal(text);
    return Decimal.fromBigDecimal(value, precision, value.scale());
  }

  /** Makes one commit. With dynamic buckets, all rows go into the first. */
  @SuppressWarnings("try") // Paimon's resources declare any Exception.
  Paimon write(InternalRow... rows) throws Exception {
    FileStoreTable table = table();
    BatchWriteBuilder builder = table.newBatchWriteBuilder();
    try (IOManager spills = IOManager.create(System.getProperty("java.io.tmpdir"));
        BatchTableWrite write = builder.newWrite();
        BatchTableCommit commit = builder.newCommit()) {
      write.withIOManager(spills);
      for (InternalRow row : rows) {
        if (!table.primaryKeys().isEmpty() && table.coreOptions().bucket() == -1) {
          write.write(row, 0);
        } else {
          write.write(row);
        }
      }
      commit.commit(write.prepareCommit());
    }
    return this;
  }

  /** Each row as its values with {@code |} between them. */
  List<String> rows() throws IOException {
    FileStoreTable table = table();
    ReadBuilder builder = table.newReadBuilder();
    List<String> rows = new ArrayList<>();
    builder
        .newRead()
        .createReader(builder.newScan().plan())
        .forEachRemaining(row -> rows.add(text(row, table.rowType(), "|")));
    return rows;
  }

  static String text(InternalRow row, RowType type, String separator) {
    return IntStream.range(0, type.getFieldCount())
        .mapToObj(i -> text(InternalRowUtils.get(row, i, type.getTypeAt(i)), type.getTypeAt(i)))
        .collect(joining(separator));
  }

  private static String text(Object value, DataType type) {
    if (value instanceof InternalRow row) {
      return "(" + text(row, (RowType) type, ",") + ")";
    }
    if (value instanceof InternalArray array) {
      DataType element = ((ArrayType) type).getElementType();
      return IntStream.range(0, array.size())
          .mapToObj(i -> text(InternalRowUtils.get(array, i, element), element))
          .collect(joining(",", "[", "]"));
    }
    if (value instanceof InternalMap map) {
      return text(map.keyArray(), new ArrayType(((MapType) type).getKeyType()))
          + text(map.valueArray(), new ArrayType(((MapType) type).getValueType()));
    }
    return value instanceof byte[] bytes ? Arrays.toString(bytes) : String.valueOf(value);
  }

  /** The number of commits that changed rows, as a compaction does not. */
  long commits() throws IOException {
    long commits = 0;
    for (Iterator<Snapshot> snapshots = table().snapshotManager().snapshots();
        snapshots.hasNext(); ) {
      commits += snapshots.next().commitKind() == Snapshot.CommitKind.COMPACT ? 0 : 1;
    }
    return commits;
  }
}
