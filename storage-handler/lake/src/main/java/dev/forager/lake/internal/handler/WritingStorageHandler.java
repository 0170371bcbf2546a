package dev.forager.lake.internal.handler;

import static java.util.stream.Collectors.toList;

import dev.forager.common.internal.hive.HiveReflection;
import dev.forager.common.internal.hive.HiveVersion;
import dev.forager.core.internal.InvalidTableException;
import dev.forager.lake.internal.FailureMessages;
import dev.forager.lake.internal.LakeDefinition;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Map;
import java.util.Properties;
import java.util.UUID;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.Context.Operation;
import org.apache.hadoop.hive.ql.ddl.table.create.CreateTableDesc;
import org.apache.hadoop.hive.ql.ddl.table.create.like.CreateTableLikeDesc;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.metadata.Table;
import org.apache.hadoop.hive.ql.parse.SemanticException;
import org.apache.hadoop.hive.ql.plan.DynamicPartitionCtx;
import org.apache.hadoop.hive.ql.plan.FileSinkDesc;
import org.apache.hadoop.hive.ql.plan.TableDesc;
import org.apache.hadoop.hive.ql.session.SessionStateUtil;

/**
 * Adds INSERT, CREATE TABLE AS SELECT and CREATE TABLE LIKE to a storage handler. Tasks stage their
 * rows, and the server commits them.
 */
public abstract class WritingStorageHandler extends LakeStorageHandler {
  private Map<String, String> copiedOptions = Collections.emptyMap();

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
    table.getProperties().putIfAbsent(StagingFolder.SINK_ID, UUID.randomUUID().toString());
  }

  @Override
  public final void configureInputJobProperties(TableDesc table, Map<String, String> properties) {
    if (HiveVersion.V4.isRunning()) {
      SessionStateUtil.getQueryState(getConf())
          .ifPresent(statement -> PendingInserts.of(statement).noteRead(table.getTableName()));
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

      return WriteShuffle.of(prepareWrite(definition, query), definition, query).orElse(null);
    } catch (IOException | InvalidTableException e) {
      throw new SemanticException(FailureMessages.describe(e));
    }
  }

  private LakeTable prepareWrite(LakeDefinition definition, HiveConf query) throws IOException {
    LakeTable table = open(definition, query);
    table.checkWritable(false);
    PendingInserts.of(query).add(definition, table.version(), query);
    // To store them the metastore rewrites the whole entry, which can undo another engine's commit.
    query.setBoolean("hive.stats.column.autogather", false);
    return table;
  }

  /** Hive asks only about a statement's last sink, so the commit checks again. */
  @Override
  public final void validateSinkDesc(FileSinkDesc sink) throws SemanticException {
    try {
      if (sink.getInsertOverwrite()) {
        open(sink.getTable()).checkWritable(true);
        sink.getTableInfo().getProperties().setProperty(LakeOutputFormat.OVERWRITES, "true");
      }
    } catch (InvalidTableException e) {
      throw new SemanticException(e.getMessage());
    }
  }

  /**
   * The tasks write for a draft of the table. The meta hook creates it with their rows, so that the
   * metastore never has it without them.
   */
  @Override
  public final void setTableLocationForCTAS(CreateTableDesc statement, String location) {
    HiveConf query = statement();
    try {
      if (statement.getPartColNames() != null && !statement.getPartColNames().isEmpty()) {
        throw new InvalidTableException(
            "CREATE TABLE AS SELECT partitions a lake table with PARTITIONED BY SPEC ("
                + String.join(", ", statement.getPartColNames())
                + ")");
      }
      statement.setLocation(location);
      statement.getTblProps().remove(LakeDefinition.DRAFT);
      Table table =
          (Table) HiveReflection.call(statement, Collections.singletonList("toTable"), query);
      String draft = ((LakeMetaHook) getMetaHook()).draftOf(table.getTTable());
      statement.getTblProps().put(LakeDefinition.DRAFT, draft);
      table.setProperty(LakeDefinition.DRAFT, draft);
      prepareWrite(LakeDefinition.of(table), query);
    } catch (IOException e) {
      throw new UncheckedIOException(FailureMessages.describe(e), e);
    }
  }

  /**
   * Hive asks only about the table that a CREATE TABLE LIKE names, and then turns it into the new
   * one.
   */
  @Override
  public final Map<String, String> getNativeProperties(Table original) {
    LakeTable stored = open(original);
    LakePartitions.state(LakePartitions.terms(original, stored), statement());
    // Hive would keep the handler's formats, but not the handler.
    original.setStorageHandler(this);
    copiedOptions = stored.options();
    return copiedOptions;
  }

  @Override
  public final void setTableParametersForCTLT(
      Table table, CreateTableLikeDesc statement, Map<String, String> original) {
    if (!statement.isUserStorageFormat()) {
      table.getParameters().putIfAbsent("storage_handler", getClass().getName());
    }
    if (!getClass().getName().equals(table.getProperty("storage_handler"))) {
      table.setStorageHandler(null);
      return;
    }
    copiedOptions.forEach(table.getParameters()::putIfAbsent);
    if (table.isPartitioned()) {
      LakePartitions.state(
          table.getPartColNames().stream().map(PartitionTerm::identity).collect(toList()),
          statement());
      table.setFields(table.getAllCols());
      table.setPartCols(new ArrayList<>());
    }
  }

  @Override
  public final boolean commitInMoveTask() {
    return true;
  }

  @Override
  public final void storageHandlerCommit(Properties properties, Operation operation)
      throws HiveException {
    if (properties.getProperty("columns") == null) {
      // CREATE TABLE AS SELECT commits as it creates the table.
      return;
    }
    LakeDefinition definition = written(properties);
    try {
      PendingInserts.of(getConf())
          .commit(definition.location(), open(definition, getConf()), operation == Operation.IOW);
    } catch (IOException | RuntimeException e) {
      throw new HiveException(FailureMessages.describe(e), e);
    }
  }
}
