package dev.forager.lake.internal.handler;

import static java.util.stream.Collectors.toList;

import dev.forager.core.internal.InvalidTableException;
import dev.forager.lake.internal.FailureMessages;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.hive.metastore.api.FieldSchema;
import org.apache.hadoop.hive.ql.Context.Operation;
import org.apache.hadoop.hive.ql.ddl.table.AlterTableType;
import org.apache.hadoop.hive.ql.metadata.Table;
import org.apache.hadoop.hive.ql.parse.AlterTableExecuteSpec;
import org.apache.hadoop.hive.ql.parse.SemanticException;

/**
 * Adds DELETE, UPDATE, MERGE, TRUNCATE and EXECUTE to a storage handler. Hive rewrites the first
 * three as INSERT clauses, some of which are given the rows to delete.
 */
public abstract class ChangingStorageHandler extends WritingStorageHandler {
  private static final List<String> ALTERATIONS =
      Arrays.asList(
          "ADDPROPS", "DROPPROPS", "ADDCOLS", "RENAME_COLUMN", "RENAME", "OWNER", "EXECUTE");

  @Override
  public final AcidSupportType supportsAcidOperations() {
    return AcidSupportType.WITHOUT_TRANSACTIONS;
  }

  /** What a deletion is given: its row's place if the format has such columns, or else the row. */
  @Override
  public final List<FieldSchema> acidSelectColumns(Table table, Operation operation) {
    RowChange change = RowChange.valueOf(operation.name());
    open(table).checkChangeable(change);
    PendingInserts.of(statement()).noteChange(table.getPath(), change);
    if (statement().get("hive.execution.engine").equals("mr")) {
      // There, the small side of a map join has no virtual columns.
      statement().setBoolean("hive.auto.convert.join", false);
    }
    // A MERGE selects the table's columns anyway.
    return acidVirtualColumns().isEmpty() && change != RowChange.MERGE ? table.getCols() : place();
  }

  /** What tells one row from another, by which a MERGE finds a row that it matches twice. */
  @Override
  public final List<FieldSchema> acidSortColumns(Table table, Operation operation) {
    List<String> key = open(table).primaryKey();
    return key.isEmpty()
        ? place()
        : table.getCols().stream()
            .filter(column -> key.stream().anyMatch(column.getName()::equalsIgnoreCase))
            .collect(toList());
  }

  private List<FieldSchema> place() {
    return acidVirtualColumns().stream()
        .map(column -> new FieldSchema(column.getName(), column.getTypeInfo().getTypeName(), null))
        .collect(toList());
  }

  /** See {@link LakeMetaHook#preTruncateTable}. */
  @Override
  public final boolean supportsTruncateOnNonNativeTables() {
    return true;
  }

  @Override
  public final boolean canUseTruncate(Table table, Map<String, String> partition)
      throws SemanticException {
    if (partition != null && partition.containsValue(null)) {
      throw new SemanticException("TRUNCATE needs a value for each partition column that it names");
    }
    return true;
  }

  /** Only TRUNCATE asks, and passes the one name on to the meta hook. */
  @Override
  public final List<String> getPartitionNames(Table table, Map<String, String> partition) {
    return Collections.singletonList(PartitionClause.toName(partition));
  }

  /** Beside those that every lake table takes. */
  protected boolean allowsAlteration(String operation) {
    return false;
  }

  @Override
  public final boolean isAllowedAlterOperation(AlterTableType operation) {
    if (operation.name().equals("COMPACT")) {
      throw new InvalidTableException(
          "Hive keeps COMPACT for its own tables: compact this one with INSERT OVERWRITE TABLE t SELECT * FROM t");
    }
    return ALTERATIONS.contains(operation.name()) || allowsAlteration(operation.name());
  }

  @Override
  @SuppressWarnings("rawtypes") // As Hive declares it.
  public final void executeOperation(Table table, AlterTableExecuteSpec command) {
    try {
      SnapshotCommands.run(command, open(table).history());
    } catch (IOException e) {
      throw new UncheckedIOException(FailureMessages.describe(e), e);
    }
  }
}
