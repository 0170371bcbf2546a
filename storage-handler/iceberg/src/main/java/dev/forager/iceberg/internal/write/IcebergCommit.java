package dev.forager.iceberg.internal.write;

import static java.util.stream.Collectors.toList;

import dev.forager.common.internal.rows.HiveValues;
import dev.forager.core.internal.InvalidTableException;
import dev.forager.core.internal.type.ColumnType;
import dev.forager.iceberg.internal.table.BundledIceberg;
import dev.forager.iceberg.internal.table.IcebergFiles;
import dev.forager.iceberg.internal.table.IcebergTypes;
import dev.forager.iceberg.internal.table.IcebergValues;
import dev.forager.lake.internal.handler.ReplacedRows;
import dev.forager.lake.internal.handler.RowChange;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.hadoop.fs.Path;
import org.apache.iceberg.AppendFiles;
import org.apache.iceberg.DataFile;
import org.apache.iceberg.DataFiles;
import org.apache.iceberg.OverwriteFiles;
import org.apache.iceberg.ReplacePartitions;
import org.apache.iceberg.Table;
import org.apache.iceberg.exceptions.CommitFailedException;
import org.apache.iceberg.exceptions.CommitStateUnknownException;
import org.apache.iceberg.exceptions.ValidationException;
import org.apache.iceberg.expressions.Expression;
import org.apache.iceberg.expressions.Expressions;
import org.apache.iceberg.types.Types.NestedField;
import org.apache.iceberg.util.NaNUtil;
import org.apache.iceberg.util.Tasks;

/** Moves a statement's files into the table, and commits them as one snapshot. */
public final class IcebergCommit {
  /**
   * Iceberg gives up after five tries, which a busy writer beats, and an append never conflicts.
   */
  private static final int APPEND_ROUNDS = 20;

  private final Table read;
  private final Table latest;
  private final FilePlacement placement;
  private final List<DataFile> added = new ArrayList<>();

  /** Takes the table as the statement saw it, and as it is now. */
  public IcebergCommit(Table read, Table latest, IcebergFiles files) {
    this.read = read;
    this.latest = latest;
    placement = new FilePlacement(files, latest.locationProvider());
  }

  public void run(List<Path> folders, ReplacedRows replacement) throws IOException {
    if (!read.uuid().equals(latest.uuid())) {
      throw new IOException(read.name() + " was replaced by another table while the statement ran");
    }
    try {
      for (Path folder : folders) {
        moveIn(new StagedFiles(read, folder).files());
      }
      if (replacement.change().isPresent()) {
        changeRows(replacement);
      } else if (replacement.overwrites()) {
        overwrite(replacement.emptied());
      } else if (!added.isEmpty()) {
        Tasks.foreach(latest)
            .retry(APPEND_ROUNDS)
            .exponentialBackoff(0, 0, Long.MAX_VALUE, 1)
            .onlyRetryOn(CommitFailedException.class)
            .run(this::append);
      }
    } catch (CommitStateUnknownException mayHaveLanded) {
      throw mayHaveLanded;
    } catch (IOException | RuntimeException e) {
      placement.deleteAll();
      throw e;
    }
  }

  private void append(Table table) {
    AppendFiles append = table.newAppend();
    added.forEach(append::appendFile);
    append.commit();
  }

  private void moveIn(List<DataFile> staged) throws IOException {
    for (DataFile file : staged) {
      String path = placement.moveIn(BundledIceberg.location(file), read.spec(), file.partition());
      added.add(DataFiles.builder(read.spec()).copy(file).withPath(path).build());
    }
  }

  private void changeRows(ReplacedRows replacement) throws IOException {
    RowChange change = replacement.change().get();
    try {
      new RowChangeCommit(read, latest, placement).run(added, replacement.deletions(), change);
    } catch (ValidationException e) {
      throw new IOException(
          "Another statement changed "
              + read.name()
              + " while this "
              + change
              + " ran, so it changed nothing: run it again",
          e);
    }
  }

  /** Takes values of identity partition columns, by their names in any case. */
  public void truncate(Map<String, String> values) {
    List<NestedField> keys =
        values.keySet().stream().map(read.schema()::caseInsensitiveFindField).collect(toList());
    List<?> parsed =
        keys.stream()
            .map(key -> parse(values.get(key.name().toLowerCase(Locale.ROOT)), key))
            .collect(toList());
    latest.newDelete().deleteFromRowFilter(rowsOf(keys, parsed)).commit();
  }

  /** No filter on rows describes a partition by a transform. */
  private void replacePartitions() {
    ReplacePartitions replacement =
        latest.newReplacePartitions().validateNoConflictingData().validateNoConflictingDeletes();
    if (read.currentSnapshot() != null) {
      replacement.validateFromSnapshot(read.currentSnapshot().snapshotId());
    }
    added.forEach(replacement::addFile);
    replacement.commit();
  }

  private void overwrite(List<Map<String, String>> emptied) throws IOException {
    try {
      if (read.spec().fields().stream().allMatch(field -> field.transform().isIdentity())) {
        overwriteByValues(emptied);
      } else if (!added.isEmpty()) {
        replacePartitions();
      }
    } catch (ValidationException e) {
      throw new IOException("Cannot overwrite " + read.name() + ", which is left as it was", e);
    }
  }

  private void overwriteByValues(List<Map<String, String>> emptied) {
    List<NestedField> keys =
        read.spec().fields().stream()
            .map(field -> read.schema().findField(field.sourceId()))
            .collect(toList());
    Set<List<?>> partitions = new LinkedHashSet<>();
    added.forEach(
        file ->
            partitions.add(
                IntStream.range(0, keys.size())
                    .mapToObj(i -> file.partition().get(i, Object.class))
                    .collect(toList())));
    emptied.forEach(
        partition ->
            partitions.add(
                keys.stream().map(key -> parse(partition.get(key.name()), key)).collect(toList())));
    if (partitions.isEmpty()) {
      return;
    }
    OverwriteFiles overwrite =
        latest
            .newOverwrite()
            .overwriteByRowFilter(
                anyOf(partitions.stream().map(values -> rowsOf(keys, values)).collect(toList())))
            .validateNoConflictingData()
            .validateNoConflictingDeletes();
    if (read.currentSnapshot() != null) {
      overwrite.validateFromSnapshot(read.currentSnapshot().snapshotId());
    }
    added.forEach(overwrite::addFile);
    overwrite.commit();
  }

  private Object parse(String text, NestedField key) {
    ColumnType type = IcebergTypes.primitive(key.type());
    return IcebergValues.toInternal(HiveValues.parse(text, type.toString()), key.type())
        .orElseThrow(
            () ->
                new InvalidTableException(
                    "Invalid value '"
                        + text
                        + "' for partition column "
                        + key.name()
                        + " of type "
                        + key.type()));
  }

  private Expression rowsOf(List<NestedField> keys, List<?> values) {
    Expression rows = Expressions.alwaysTrue();
    for (int i = 0; i < keys.size(); i++) {
      String column = read.schema().findColumnName(keys.get(i).fieldId());
      Object value = values.get(i);
      rows =
          Expressions.and(
              rows,
              value == null
                  ? Expressions.isNull(column)
                  : NaNUtil.isNaN(value)
                      ? Expressions.isNaN(column)
                      : Expressions.equal(column, value));
    }
    return rows;
  }

  /** Balanced, since Iceberg walks an expression by recursion. */
  private static Expression anyOf(List<Expression> choices) {
    int half = choices.size() / 2;
    return half == 0
        ? choices.get(0)
        : Expressions.or(
            anyOf(choices.subList(0, half)), anyOf(choices.subList(half, choices.size())));
  }
}
