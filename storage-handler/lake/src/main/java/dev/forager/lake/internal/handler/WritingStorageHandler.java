package dev.forager.lake.internal.handler;

import dev.forager.common.internal.hive.HiveVersion;
import dev.forager.core.internal.InvalidTableException;
import dev.forager.lake.internal.FailureMessages;
import dev.forager.lake.internal.LakeDefinition;
import java.io.IOException;
import java.util.Map;
import java.util.Properties;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.Context.Operation;
import org.apache.hadoop.hive.ql.ddl.table.create.CreateTableDesc;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.metadata.Table;
import org.apache.hadoop.hive.ql.parse.SemanticException;
import org.apache.hadoop.hive.ql.plan.DynamicPartitionCtx;
import org.apache.hadoop.hive.ql.plan.FileSinkDesc;
import org.apache.hadoop.hive.ql.plan.TableDesc;

/** Adds INSERT to a storage handler. Tasks stage their rows, and the server commits them. */
public abstract class WritingStorageHandler extends LakeStorageHandler {
  /**
   * The table of a write. Its location property is genuine, or the write would not have compiled.
   */
  static LakeDefinition written(Properties table) {
    return new LakeDefinition(table, new Path(table.getProperty("location")));
  }

  @Override
  public final void validatePartSpec(Table table, Map<String, String> clause)
      throws SemanticException {
    try {
      PartitionClause.accept(table, clause, open(table).partitionKeys());
    } catch (InvalidTableException e) {
      throw new SemanticException(e.getMessage());
    }
  }

  /**
   * Hive 3.1 has no call for a statement's commit, and no way to see that a task's attempt is the
   * one that counts.
   */
  @Override
  public final void configureOutputJobProperties(TableDesc table, Map<String, String> properties) {
    if (!HiveVersion.V4.isRunning()) {
      throw new InvalidTableException(
          "Cannot write to "
              + table.getTableName()
              + ": only Hive 4 can commit an INSERT exactly once");
    }
  }

  /** The one call that Hive makes for every sink of a statement as it compiles it. */
  @Override
  public final DynamicPartitionCtx createDPContext(HiveConf query, Table table, Operation operation)
      throws SemanticException {
    LakeDefinition definition = LakeDefinition.of(table);
    try {
      if (!written(table.getMetadata()).location().equals(definition.location())) {
        throw definition.properties().invalid("location", "no such property");
      }
      open(definition, query).checkWritable(false);
      PendingInserts.of(query).add(definition, query);
      // To store them the metastore rewrites the whole entry, which can undo another engine's
      // commit.
      query.setBoolean("hive.stats.column.autogather", false);
    } catch (IOException | InvalidTableException e) {
      throw new SemanticException(FailureMessages.describe(e));
    }
    return null;
  }

  /** Hive asks only about a statement's last sink, so the commit checks again. */
  @Override
  public final void validateSinkDesc(FileSinkDesc sink) throws SemanticException {
    try {
      if (sink.getInsertOverwrite()) {
        open(sink.getTable()).checkWritable(true);
      }
    } catch (InvalidTableException e) {
      throw new SemanticException(e.getMessage());
    }
  }

  @Override
  public final void setTableLocationForCTAS(CreateTableDesc statement, String location) {
    throw new InvalidTableException(
        "CREATE TABLE AS SELECT is not supported for a lake table: create it, then INSERT");
  }

  @Override
  public final boolean commitInMoveTask() {
    return true;
  }

  @Override
  public final void storageHandlerCommit(Properties properties, Operation operation)
      throws HiveException {
    LakeDefinition definition = written(properties);
    try {
      PendingInserts.of(getConf())
          .commit(definition.location(), open(definition, getConf()), operation == Operation.IOW);
    } catch (IOException | RuntimeException e) {
      throw new HiveException(FailureMessages.describe(e), e);
    }
  }
}
