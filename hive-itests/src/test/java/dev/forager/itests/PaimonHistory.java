package dev.forager.itests;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.paimon.append.AppendCompactTask;
import org.apache.paimon.append.dataevolution.DataEvolutionCompactCoordinator;
import org.apache.paimon.append.dataevolution.DataEvolutionCompactTask;
import org.apache.paimon.data.BinaryRow;
import org.apache.paimon.data.GenericRow;
import org.apache.paimon.data.InternalRow;
import org.apache.paimon.deletionvectors.Bitmap64DeletionVector;
import org.apache.paimon.deletionvectors.BitmapDeletionVector;
import org.apache.paimon.deletionvectors.DeletionVector;
import org.apache.paimon.deletionvectors.append.BaseAppendDeleteFileMaintainer;
import org.apache.paimon.index.IndexFileMeta;
import org.apache.paimon.io.DataFileMeta;
import org.apache.paimon.io.DataIncrement;
import org.apache.paimon.manifest.FileKind;
import org.apache.paimon.manifest.IndexManifestEntry;
import org.apache.paimon.manifest.ManifestEntry;
import org.apache.paimon.operation.BaseAppendFileStoreWrite;
import org.apache.paimon.schema.SchemaChange;
import org.apache.paimon.table.BucketMode;
import org.apache.paimon.table.FileStoreTable;
import org.apache.paimon.table.sink.CommitMessage;
import org.apache.paimon.table.source.ReadBuilder;
import org.apache.paimon.types.DataField;
import org.apache.paimon.types.DataType;
import org.apache.paimon.types.DataTypeRoot;
import org.apache.paimon.types.DataTypes;
import org.apache.paimon.types.RowKind;
import org.apache.paimon.types.RowType;
import org.apache.paimon.utils.InternalRowUtils;

/** Random changes to a table of the {@link #COLUMNS}, made with Paimon's own library. */
final class PaimonHistory {
  /** Options may name any column but those that start with {@code c}, which schema changes hit. */
  static final String COLUMNS =
      "k INT, p STRING, seq INT, n BIGINT, s STRING, ts TIMESTAMP(6), c1 INT, c2 STRING, c3 INT";

  static final int KEYS = 12;
  static final List<String> PARTITIONS = List.of("20240101", "20240102", "20240103");
  static final List<String> TIMES =
      List.of("1969-07-20T20:17:40.123456", "2024-01-01T00:00:01", "2024-07-01T12:00:00.000001");

  /** As text they have another order, and the last is too large for a TINYINT. */
  static final List<Integer> NUMBERS = List.of(-1, 9, 10, 100, 300);

  private static final List<DataType> FROM_INT =
      List.of(
          DataTypes.STRING(),
          DataTypes.STRING(),
          DataTypes.BIGINT(),
          DataTypes.TINYINT(),
          DataTypes.DECIMAL(12, 1),
          DataTypes.DOUBLE());

  /** One change. */
  private interface Step {
    void run() throws Exception;
  }

  private final Paimon paimon;
  private final Random random;
  private final Set<Integer> retyped = new HashSet<>();
  private final List<String> done = new ArrayList<>();

  PaimonHistory(Paimon paimon, Random random) {
    this.paimon = paimon;
    this.random = random;
  }

  /** Takes each kind of step once, in a random order, with writes between them. */
  void run() throws Exception {
    Map<String, Step> steps = new LinkedHashMap<>();
    steps.put("delete", this::delete);
    steps.put("merge", this::merge);
    steps.put("retype", this::retype);
    steps.put("rearrange", this::rearrange);
    steps.put("compact", this::compact);
    steps.put("cluster", this::cluster);
    steps.put("overwrite", () -> job().overwrite(rows(3, pick(PARTITIONS))));
    List<String> order = new ArrayList<>(steps.keySet());
    order.addAll(List.of("delete", "merge"));
    Collections.shuffle(order, random);
    insert();
    for (String step : order) {
      done.add(step);
      steps.get(step).run();
      if (random.nextInt(3) > 0) {
        insert();
      }
    }
  }

  @Override
  public String toString() {
    return done.toString();
  }

  private void insert() throws Exception {
    done.add("insert");
    for (String partition : List.of(pick(PARTITIONS), pick(PARTITIONS))) {
      job().write(rows(1 + random.nextInt(6), partition));
    }
  }

  /** A writer that may leave its files uncompacted, and may give them indexes. */
  private Paimon job() {
    FileStoreTable table = paimon.table();
    Paimon job = random.nextInt(3) == 0 ? paimon.with("write-only", "true") : paimon;
    if (!table.options().containsKey("file-index.in-manifest-threshold")) {
      return job;
    }
    String indexed =
        table.rowType().getFields().stream()
            .filter(column -> !column.type().is(DataTypeRoot.DECIMAL))
            .map(DataField::name)
            .filter(name -> !name.equals("p"))
            .collect(joining(","));
    return job.with("file-index." + pick(List.of("bloom-filter", "bitmap")) + ".columns", indexed);
  }

  /** Rows of one partition, with different keys. */
  GenericRow[] rows(int count, String partition) {
    RowType columns = paimon.table().rowType();
    return random.ints(0, KEYS).distinct().limit(count).boxed().toList().stream()
        .map(key -> row(columns, key, partition))
        .toArray(GenericRow[]::new);
  }

  private GenericRow row(RowType columns, int key, String partition) {
    return Paimon.row(
        columns.getFields().stream()
            .map(
                column ->
                    switch (column.name()) {
                      case "k" -> key;
                      case "p" -> partition;
                      case "seq" -> pick(NUMBERS);
                      default -> random.nextInt(4) == 0 ? null : value(column.type());
                    })
            .toArray());
  }

  private Object value(DataType type) {
    int number = pick(NUMBERS);
    return switch (type.getTypeRoot()) {
      case TINYINT -> (byte) number;
      case INTEGER -> number;
      case BIGINT -> (long) number;
      case DOUBLE -> (double) number;
      case DECIMAL -> Paimon.decimal(number + ".0", 12);
      case VARCHAR -> Integer.toString(number);
      default -> LocalDateTime.parse(pick(TIMES));
    };
  }

  private void delete() throws Exception {
    FileStoreTable table = paimon.table();
    if (!table.primaryKeys().isEmpty()) {
      GenericRow[] rows = rows(4, pick(PARTITIONS));
      Stream.of(rows).forEach(row -> row.setRowKind(RowKind.DELETE));
      job().write(rows);
    } else if (table.coreOptions().deletionVectorsEnabled()) {
      deleteByVector(table, pick(wholeFiles()));
    } else {
      List<GenericRow> kept = new ArrayList<>(storedRows(table));
      kept.removeIf(row -> row.getInt(0) % 5 == 0);
      job().overwrite(kept.toArray(InternalRow[]::new));
    }
  }

  private void deleteByVector(FileStoreTable table, ManifestEntry file) throws Exception {
    BaseAppendDeleteFileMaintainer vectors =
        BaseAppendDeleteFileMaintainer.forUnawareAppend(
            table.store().newIndexFileHandler(),
            table.latestSnapshot().orElseThrow(),
            file.partition());
    DeletionVector vector =
        table.coreOptions().deletionVectorBitmap64()
            ? new Bitmap64DeletionVector()
            : new BitmapDeletionVector();
    vector.delete(random.nextLong(file.file().rowCount()));
    vectors.notifyNewDeletionVector(file.fileName(), vector);
    List<IndexManifestEntry> changes = vectors.persist();
    DataIncrement indexes =
        new DataIncrement(
            List.of(),
            List.of(),
            List.of(),
            indexFiles(changes, FileKind.ADD),
            indexFiles(changes, FileKind.DELETE));
    paimon.commit(false, write -> List.of(paimon.message(file.partition(), 0, indexes)));
  }

  private static List<IndexFileMeta> indexFiles(List<IndexManifestEntry> changes, FileKind kind) {
    return changes.stream()
        .filter(change -> change.kind() == kind)
        .map(IndexManifestEntry::indexFile)
        .toList();
  }

  /** The files that hold rows, and not just later values of some columns. */
  private List<ManifestEntry> wholeFiles() {
    return paimon.files().stream().filter(entry -> entry.file().writeCols() == null).toList();
  }

  /** What MERGE INTO writes: updates beside deletions, or under data evolution a few columns. */
  private void merge() throws Exception {
    FileStoreTable table = paimon.table();
    if (table.coreOptions().dataEvolutionEnabled()) {
      ManifestEntry file = pick(wholeFiles());
      String partition = file.partition().getString(0).toString();
      RowType columns =
          table.rowType().project("k", "p", pick(List.of("n", "s", pick(changeable()).name())));
      paimon.updateColumns(
          file.file(),
          columns,
          IntStream.range(0, (int) file.file().rowCount())
              .mapToObj(i -> row(columns, random.nextInt(KEYS), partition))
              .toArray(InternalRow[]::new));
    } else if (!table.primaryKeys().isEmpty()) {
      GenericRow[] rows = rows(6, pick(PARTITIONS));
      List<RowKind> kinds = List.of(RowKind.INSERT, RowKind.UPDATE_AFTER, RowKind.DELETE);
      Stream.of(rows).forEach(row -> row.setRowKind(pick(kinds)));
      job().write(rows);
    }
  }

  private List<DataField> changeable() {
    return paimon.table().rowType().getFields().stream()
        .filter(column -> column.name().startsWith("c"))
        .toList();
  }

  private void retype() throws Exception {
    for (DataField column : changeable()) {
      if (random.nextInt(3) > 0 && retyped.add(column.id())) {
        DataType type = column.type().is(DataTypeRoot.INTEGER) ? pick(FROM_INT) : DataTypes.INT();
        paimon.schemas().commitChanges(SchemaChange.updateColumnType(column.name(), type));
      }
    }
  }

  /** Gives a column's name to a new one. */
  private void rearrange() throws Exception {
    String name = pick(changeable()).name();
    paimon
        .schemas()
        .commitChanges(
            random.nextBoolean()
                ? SchemaChange.dropColumn(name)
                : SchemaChange.renameColumn(name, name + "_renamed"));
    paimon
        .schemas()
        .commitChanges(
            SchemaChange.addColumn(name, DataTypes.INT()),
            SchemaChange.addColumn("c4", DataTypes.STRING()));
  }

  private void compact() throws Exception {
    FileStoreTable table = paimon.with("compaction.min.file-num", "2").table();
    Paimon compacting = paimon.with("write-only", "false");
    if (table.bucketMode() != BucketMode.BUCKET_UNAWARE) {
      boolean fully = random.nextBoolean();
      compacting.commit(
          false,
          write -> {
            for (ManifestEntry file : paimon.files()) {
              if (random.nextBoolean()) {
                write.compact(file.partition(), file.bucket(), fully);
              }
            }
            return write.prepareCommit();
          });
    } else if (table.coreOptions().dataEvolutionEnabled()) {
      compacting.commit(false, write -> compactColumns(table));
    } else if (!table.coreOptions().rowTrackingEnabled()) {
      compacting.commit(false, write -> compactOnePartition(table));
    }
  }

  private static List<CommitMessage> compactColumns(FileStoreTable table) throws Exception {
    List<CommitMessage> messages = new ArrayList<>();
    if (!table.coreOptions().deletionVectorsEnabled()) {
      for (DataEvolutionCompactTask task :
          new DataEvolutionCompactCoordinator(
                  table, false, false, table.latestSnapshot().orElseThrow())
              .plan()) {
        messages.add(task.doCompact(table, "compactor"));
      }
    }
    return messages;
  }

  private List<CommitMessage> compactOnePartition(FileStoreTable table) throws Exception {
    Map<BinaryRow, List<DataFileMeta>> files =
        paimon.files().stream()
            .collect(groupingBy(ManifestEntry::partition, mapping(ManifestEntry::file, toList())));
    BinaryRow partition =
        files.keySet().stream()
            .max(Comparator.comparing(candidate -> files.get(candidate).size()))
            .orElseThrow();
    if (files.get(partition).size() < 2) {
      return List.of();
    }
    BaseAppendFileStoreWrite write = (BaseAppendFileStoreWrite) table.store().newWrite("compactor");
    try {
      return List.of(
          new AppendCompactTask(partition, files.get(partition)).doCompact(table, write));
    } finally {
      write.close();
    }
  }

  /** Rewrites a partition in the order of a column, as the engines' sorting compaction does. */
  private void cluster() throws Exception {
    String partition = pick(PARTITIONS);
    job()
        .overwrite(
            storedRows(paimon.table()).stream()
                .filter(row -> row.getString(1).toString().equals(partition))
                .sorted(Comparator.comparing(row -> String.valueOf(row.getField(4))))
                .toArray(InternalRow[]::new));
  }

  private static List<GenericRow> storedRows(FileStoreTable table) throws Exception {
    ReadBuilder builder = table.newReadBuilder();
    List<GenericRow> rows = new ArrayList<>();
    builder
        .newRead()
        .createReader(builder.newScan().plan())
        .forEachRemaining(
            row -> rows.add((GenericRow) InternalRowUtils.copyInternalRow(row, table.rowType())));
    return rows;
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
