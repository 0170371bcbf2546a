package dev.forager.itests;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.io.FileUtils;
import org.apache.paimon.Snapshot;
import org.apache.paimon.data.BinaryRow;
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
import org.apache.paimon.io.CompactIncrement;
import org.apache.paimon.io.DataFileMeta;
import org.apache.paimon.io.DataIncrement;
import org.apache.paimon.manifest.ManifestEntry;
import org.apache.paimon.options.Options;
import org.apache.paimon.schema.FileSystemSchemaManager;
import org.apache.paimon.schema.Schema;
import org.apache.paimon.schema.SchemaManager;
import org.apache.paimon.schema.TableSchema;
import org.apache.paimon.table.FileStoreTable;
import org.apache.paimon.table.FileStoreTableFactory;
import org.apache.paimon.table.sink.BatchTableCommit;
import org.apache.paimon.table.sink.BatchTableWrite;
import org.apache.paimon.table.sink.BatchWriteBuilder;
import org.apache.paimon.table.sink.CommitMessage;
import org.apache.paimon.table.sink.CommitMessageImpl;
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
  private final Map<String, String> jobOptions;

  private Paimon(Path folder, Map<String, String> jobOptions) {
    this.folder = folder;
    this.jobOptions = jobOptions;
  }

  static Paimon at(Path folder) {
    return new Paimon(folder, Map.of());
  }

  /** Prints the rows of the table in a folder, for a JVM in another zone. */
  public static void main(String[] arguments) throws IOException {
    new Paimon(Path.of(arguments[0]), Map.of()).rows().forEach(System.out::println);
  }

  /** Takes the columns in Paimon's SQL, and options that alternate names and values. */
  Paimon(Path folder, String columns, String... options) throws Exception {
    this(folder, Map.of());
    Schema.Builder schema = Schema.newBuilder();
    PaimonSql.row(columns).getFields().forEach(field -> schema.column(field.name(), field.type()));
    for (int i = 0; i < options.length; i += 2) {
      schema.option(options[i], options[i + 1]);
    }
    schemas().createTable(schema.build());
  }

  SchemaManager schemas() {
    return new FileSystemSchemaManager(
        LocalFileIO.create(), new org.apache.paimon.fs.Path("file:" + folder));
  }

  FileStoreTable table() {
    Options options = Options.fromMap(jobOptions);
    options.set("path", "file:" + folder);
    return FileStoreTableFactory.create(LocalFileIO.create(), options);
  }

  /** The same table with an option for one job, such as its branch. */
  Paimon with(String option, String value) {
    Map<String, String> options = new HashMap<>(jobOptions);
    options.put(option, value);
    return new Paimon(folder, options);
  }

  Paimon copyTo(Path other) throws IOException {
    FileUtils.copyDirectory(folder.toFile(), other.toFile());
    return new Paimon(other, jobOptions);
  }

  /** Stores an option unchecked, as another release of Paimon would. */
  Paimon storeOption(String name, String value) throws IOException {
    TableSchema schema = schemas().latest().orElseThrow();
    Map<String, String> options = new HashMap<>(schema.options());
    options.put(name, value);
    Files.writeString(
        folder.resolve("schema/schema-" + schema.id()), schema.copy(options).toString());
    return this;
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
  Paimon write(InternalRow... rows) throws Exception {
    return commit(false, write -> writeAll(write, rows));
  }

  /** Replaces the partitions that the rows are in. */
  Paimon overwrite(InternalRow... rows) throws Exception {
    return commit(true, write -> writeAll(write, rows));
  }

  private List<CommitMessage> writeAll(BatchTableWrite write, InternalRow... rows)
      throws Exception {
    FileStoreTable table = table();
    for (InternalRow row : rows) {
      if (!table.primaryKeys().isEmpty() && table.coreOptions().bucket() == -1) {
        write.write(row, 0);
      } else {
        write.write(row);
      }
    }
    return write.prepareCommit();
  }

  /** Under data evolution, gives some columns new values in all rows of one file. */
  Paimon updateColumns(DataFileMeta file, RowType columns, InternalRow... rows) throws Exception {
    return commit(
        false,
        write -> {
          CommitMessageImpl written =
              (CommitMessageImpl) writeAll(write.withWriteType(columns), rows).get(0);
          DataFileMeta update =
              written.newFilesIncrement().newFiles().get(0).assignFirstRowId(file.firstRowId());
          return List.of(
              message(
                  written.partition(),
                  written.bucket(),
                  new DataIncrement(List.of(update), List.of(), List.of())));
        });
  }

  CommitMessage message(BinaryRow partition, int bucket, DataIncrement change) {
    return new CommitMessageImpl(
        partition,
        bucket,
        table().coreOptions().bucket(),
        change,
        CompactIncrement.emptyIncrement());
  }

  /** What one commit is made of. */
  interface Change {
    List<CommitMessage> prepare(BatchTableWrite write) throws Exception;
  }

  @SuppressWarnings("try") // Paimon's resources declare any Exception.
  Paimon commit(boolean overwrites, Change change) throws Exception {
    BatchWriteBuilder builder =
        table().newBatchWriteBuilder().withOverwrite(overwrites ? Map.of() : null);
    try (IOManager spills = IOManager.create(System.getProperty("java.io.tmpdir"));
        BatchTableWrite write = builder.newWrite();
        BatchTableCommit commit = builder.newCommit()) {
      commit.commit(change.prepare(write.withIOManager(spills)));
    }
    return this;
  }

  /** The data files of the latest snapshot. */
  List<ManifestEntry> files() {
    return table().store().newScan().plan().files();
  }

  /** Each row as its values with {@code |} between them. */
  List<String> rows() throws IOException {
    return rows(table().newReadBuilder());
  }

  List<String> rowsOf(int bucket) throws IOException {
    return rows(table().newReadBuilder().withBucket(bucket));
  }

  private static List<String> rows(ReadBuilder builder) throws IOException {
    List<String> rows = new ArrayList<>();
    builder
        .newRead()
        .createReader(builder.newScan().plan())
        .forEachRemaining(row -> rows.add(text(row, builder.readType(), "|")));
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
    if (value instanceof InternalArray array && type instanceof ArrayType list) {
      DataType element = list.getElementType();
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
