package dev.forager.paimon.internal;

import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import java.io.Serializable;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.apache.paimon.CoreOptions;
import org.apache.paimon.CoreOptions.MergeEngine;
import org.apache.paimon.schema.TableSchema;
import org.apache.paimon.table.FileStoreTable;
import org.apache.paimon.types.DataField;
import org.apache.paimon.types.DataTypeChecks;
import org.apache.paimon.types.DataTypeFamily;
import org.apache.paimon.types.DataTypeRoot;

/** The names of the columns on which Paimon can be given a filter, and will lose no row by it. */
final class FilterableColumns implements Serializable {
  private static final long serialVersionUID = 1L;
  private static final int MICROSECONDS = 6;

  final HashSet<String> forFiles = new HashSet<>();
  final HashSet<String> withinFiles = new HashSet<>();

  FilterableColumns(FileStoreTable table) {
    List<TableSchema> history =
        ReadBranches.readBy(table.schema()).stream()
            .flatMap(branch -> table.schemaManager().copyWithBranch(branch).listAll().stream())
            .collect(toList());
    Set<DataField> everStored =
        history.stream().flatMap(schema -> schema.fields().stream()).collect(toSet());
    boolean hasOrcFiles = history.stream().anyMatch(OrcTimes::writesOrc);
    Predicate<String> isFinalInFiles = finalInFiles(table);
    for (DataField column : table.schema().fields()) {
      if (!isFinalInFiles.test(column.name())
          || everStored.stream().anyMatch(other -> couldBeMistaken(column, other))) {
        continue;
      }
      boolean isTime = column.type().is(DataTypeFamily.DATETIME);
      // The bounds of times in an ORC file depend on its writer's zone and calendar.
      if (table.partitionKeys().contains(column.name())
          || !(isTime && (hasOrcFiles || isFinerThanIndexes(column)))) {
        forFiles.add(column.name());
      }
      // Paimon mistranslates times and decimals for ORC.
      if (!isTime && !column.type().is(DataTypeRoot.DECIMAL)) {
        withinFiles.add(column.name());
      }
    }
  }

  /**
   * An earlier type has another order and other hashes, and file indexes go by name, which a
   * dropped or renamed column may have had.
   */
  private static boolean couldBeMistaken(DataField column, DataField other) {
    return column.id() == other.id()
        ? !column.type().equalsIgnoreNullable(other.type())
        : column.name().equals(other.name());
  }

  private static boolean isFinerThanIndexes(DataField column) {
    return column.type().is(DataTypeFamily.TIMESTAMP)
        && DataTypeChecks.getPrecision(column.type()) > MICROSECONDS;
  }

  /**
   * Paimon takes the values in the files of a table with deletion vectors for final, even if they
   * are still to be merged. It prunes each branch of a chain table as if it stood alone.
   */
  private static Predicate<String> finalInFiles(FileStoreTable table) {
    CoreOptions options = table.coreOptions();
    boolean mergesColumns =
        options.mergeEngine() == MergeEngine.PARTIAL_UPDATE
            || options.mergeEngine() == MergeEngine.AGGREGATE;
    boolean mergesUnderVectors = options.deletionVectorsEnabled() && !options.batchScanSkipLevel0();
    return options.isChainTable() || (mergesColumns && mergesUnderVectors)
        ? table.primaryKeys()::contains
        : name -> true;
  }
}
