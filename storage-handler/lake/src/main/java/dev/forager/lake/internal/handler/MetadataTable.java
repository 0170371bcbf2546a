package dev.forager.lake.internal.handler;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.forager.common.internal.hive.SyntaxNodeKind;
import dev.forager.core.internal.column.Batch;
import dev.forager.core.internal.column.ColumnWriter;
import dev.forager.core.internal.scan.BatchReader;
import dev.forager.lake.internal.LakeDefinition;
import java.io.IOException;
import java.io.Serializable;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.antlr.runtime.tree.Tree;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.metastore.api.FieldSchema;
import org.apache.hadoop.hive.ql.metadata.Table;
import org.apache.hadoop.hive.ql.parse.SemanticException;

/** What {@code database.table.name} shows of a table. */
@SuppressWarnings("ImmutableEnumChecker") // Nothing changes the array.
public enum MetadataTable {
  SNAPSHOTS(
      "snapshot_id bigint",
      "committed_at timestamp with local time zone",
      "parent_id bigint",
      "operation string",
      "total_records bigint",
      "is_current boolean"),
  FILES(
      "file_path string",
      "content string",
      "partition string",
      "record_count bigint",
      "file_size_in_bytes bigint"),
  PARTITIONS("partition string", "record_count bigint", "file_count bigint", "total_size bigint");

  /** Under which Hive gives the name to tasks. */
  private static final String PROPERTY = "metaTable";

  private final String[] columns;

  MetadataTable(String... columns) {
    this.columns = columns;
  }

  static Optional<MetadataTable> named(String name) {
    return Stream.of(values()).filter(table -> table.name().equalsIgnoreCase(name)).findFirst();
  }

  static Optional<MetadataTable> of(LakeDefinition table) {
    return table.properties().text(PROPERTY).flatMap(MetadataTable::named);
  }

  /** Hive would apply a DELETE or a TRUNCATE of a metadata table to the table itself. */
  static void checkOnlyRead(HiveConf query) throws SemanticException {
    Tree statement = StatementTrees.parse(query.getQueryString(), query);
    if (!SyntaxNodeKind.TOK_DESCTABLE.isKindOf(statement)
        && StatementTrees.nodes(statement)
            .anyMatch(
                node ->
                    SyntaxNodeKind.TOK_TABNAME.isKindOf(node)
                        && node.getChildCount() > 2
                        && !StatementTrees.isRead(node.getParent()))) {
      throw new SemanticException("A table's snapshots, files and partitions can only be read");
    }
  }

  /** Turns Hive's copy of a table into this one. */
  Table show(Table table) {
    table.setFields(
        Stream.of(columns)
            .map(column -> column.split(" ", 2))
            .map(words -> new FieldSchema(words[0], words[1], null))
            .collect(toList()));
    table.setMetaTable(name().toLowerCase(Locale.ROOT));
    table.setProperty(PROPERTY, name());
    return table;
  }

  BatchReader read(LakeHistory history, Batch batch) throws IOException {
    Iterator<List<Serializable>> rows = rows(history).iterator();
    return new BatchReader() {
      @Override
      public int read() {
        batch.reset();
        int size = 0;
        for (; size < Batch.USUAL_CAPACITY && rows.hasNext(); size++) {
          List<Serializable> row = rows.next();
          for (Map.Entry<Integer, ColumnWriter> column : batch.writers().entrySet()) {
            column.getValue().set(size, row.get(column.getKey()));
          }
        }
        batch.setSize(size);
        return size;
      }

      @Override
      public void close() {}
    };
  }

  private Stream<List<Serializable>> rows(LakeHistory history) throws IOException {
    switch (this) {
      case SNAPSHOTS:
        return history.snapshots().stream();
      case FILES:
        return history.files().stream()
            .map(
                file ->
                    Arrays.asList(
                        file.path,
                        file.holdsRows ? "data" : "deletes",
                        file.partition,
                        file.records,
                        file.bytes));
      default:
        return history.files().stream()
            .filter(file -> file.holdsRows)
            .collect(groupingBy(file -> file.partition, TreeMap::new, toList()))
            .values()
            .stream()
            .map(MetadataTable::partition);
    }
  }

  private static List<Serializable> partition(List<StoredFile> files) {
    return Arrays.asList(
        files.get(0).partition,
        files.stream().mapToLong(file -> file.records).sum(),
        (long) files.size(),
        files.stream().mapToLong(file -> file.bytes).sum());
  }
}
