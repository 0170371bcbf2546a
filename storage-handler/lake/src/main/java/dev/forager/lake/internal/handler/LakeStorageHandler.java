package dev.forager.lake.internal.handler;

import static java.util.stream.Collectors.toList;

import dev.forager.common.internal.InvalidTableException;
import dev.forager.common.internal.hive.HiveVersion;
import dev.forager.common.internal.hive.Members;
import dev.forager.lake.internal.Definition;
import dev.forager.lake.internal.Failures;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.common.FileUtils;
import org.apache.hadoop.hive.common.StatsSetupConst;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.metastore.api.FieldSchema;
import org.apache.hadoop.hive.ql.Context.Operation;
import org.apache.hadoop.hive.ql.ddl.DDLOperationContext;
import org.apache.hadoop.hive.ql.ddl.table.create.CreateTableDesc;
import org.apache.hadoop.hive.ql.ddl.table.partition.show.ShowPartitionsDesc;
import org.apache.hadoop.hive.ql.exec.TableScanOperator;
import org.apache.hadoop.hive.ql.metadata.DefaultStorageHandler;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.metadata.InputEstimator;
import org.apache.hadoop.hive.ql.metadata.Table;
import org.apache.hadoop.hive.ql.parse.SemanticException;
import org.apache.hadoop.hive.ql.parse.TransformSpec;
import org.apache.hadoop.hive.ql.plan.DynamicPartitionCtx;
import org.apache.hadoop.hive.ql.plan.FileSinkDesc;
import org.apache.hadoop.hive.ql.plan.TableDesc;
import org.apache.hadoop.hive.ql.stats.Partish;
import org.apache.hadoop.mapred.JobConf;
import org.slf4j.LoggerFactory;

/**
 * What the storage handlers of lake tables share. Hive sees partition columns as ordinary ones, and
 * asks the handler about partitions. Tasks stage their rows, and the server commits them.
 */
public abstract class LakeStorageHandler extends DefaultStorageHandler implements InputEstimator {
  protected abstract LakeTable open(Definition table, Configuration conf) throws IOException;

  /**
   * The table of a write. Its location property is genuine, or the write would not have compiled.
   */
  static Definition written(Properties table) {
    return new Definition(table, new Path(table.getProperty("location")));
  }

  private LakeTable open(Table table) {
    try {
      return open(Definition.of(table), getConf());
    } catch (IOException e) {
      throw new UncheckedIOException(Failures.describe(e), e);
    }
  }

  @Override
  public final boolean alwaysUnpartitioned() {
    return true;
  }

  @Override
  public final boolean supportsPartitionTransform() {
    return true;
  }

  /** DESCRIBE and SHOW CREATE TABLE ask, and have to work on a table whose files are gone. */
  @Override
  public final List<TransformSpec> getPartitionTransformSpec(Table table) {
    try {
      return getPartitionKeys(table).stream().map(LakeStorageHandler::identity).collect(toList());
    } catch (InvalidTableException unreadable) {
      return Collections.emptyList();
    }
  }

  private static TransformSpec identity(FieldSchema column) {
    TransformSpec spec = new TransformSpec();
    spec.setColumnName(column.getName());
    spec.setTransformType(TransformSpec.TransformType.IDENTITY);
    // From Hive 4.2 on, no parameter is null.
    Members.offer(spec, "setTransformParam", Optional.empty());
    return spec;
  }

  @Override
  public final List<FieldSchema> getPartitionKeys(Table table) {
    return open(table).partitionKeys().stream()
        .flatMap(
            key ->
                table.getCols().stream().filter(column -> column.getName().equalsIgnoreCase(key)))
        .collect(toList());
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

  @Override
  public final List<String> showPartitions(DDLOperationContext context, Table table)
      throws HiveException {
    ShowPartitionsDesc statement = (ShowPartitionsDesc) context.getWork().getDDLDesc();
    Map<String, String> wanted =
        statement.getPartSpec() == null ? Collections.emptyMap() : statement.getPartSpec();
    try {
      LakeTable stored = open(table);
      List<String> keys =
          stored.partitionKeys().stream()
              .map(key -> key.toLowerCase(Locale.ROOT))
              .collect(toList());
      if (keys.isEmpty()) {
        throw new HiveException(
            org.apache.hadoop.hive.ql.ErrorMsg.TABLE_NOT_PARTITIONED, table.getTableName());
      }
      return stored.partitions().stream()
          .map(partition -> partition.values)
          .filter(
              values ->
                  wanted.keySet().stream()
                      .allMatch(key -> values.get(keys.indexOf(key)).equals(wanted.get(key))))
          .map(values -> FileUtils.makePartName(keys, values))
          .sorted()
          .limit(statement.getLimit() < 0 ? Long.MAX_VALUE : statement.getLimit())
          .collect(toList());
    } catch (IOException | InvalidTableException e) {
      throw new HiveException(Failures.describe(e), e);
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
    Definition definition = Definition.of(table);
    try {
      if (!written(table.getMetadata()).location().equals(definition.location())) {
        throw definition.properties().invalid("location", "no such property");
      }
      open(definition, query).checkWritable(false);
      Sinks.of(query).add(definition, query);
    } catch (IOException | InvalidTableException e) {
      throw new SemanticException(Failures.describe(e));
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
    Definition definition = written(properties);
    try {
      Sinks.of(getConf())
          .commit(definition.location(), open(definition, getConf()), operation == Operation.IOW);
    } catch (IOException | RuntimeException e) {
      throw new HiveException(Failures.describe(e), e);
    }
  }

  @Override
  public final boolean canProvideBasicStatistics() {
    return true;
  }

  /** Other engines write these tables too, so what the metastore remembers would mislead joins. */
  @Override
  public final Map<String, String> getBasicStatistics(Partish table) {
    Map<String, String> statistics = new HashMap<>();
    try {
      StoredPartition size = open(table.getTable()).size();
      statistics.put(StatsSetupConst.ROW_COUNT, Long.toString(size.rows));
      statistics.put(StatsSetupConst.TOTAL_SIZE, Long.toString(size.bytes));
    } catch (IOException | RuntimeException e) {
      // A query that reads the table reports the cause.
      LoggerFactory.getLogger(getClass()).debug("No statistics", e);
    }
    return statistics;
  }

  /** Without an estimate, Hive would scan a table of any size inside the server. */
  @Override
  public final Estimation estimate(JobConf job, TableScanOperator scan, long remaining)
      throws HiveException {
    try {
      return new Estimation(0, open(scan.getConf().getTableMetadata()).size().bytes);
    } catch (IOException | RuntimeException e) {
      throw new HiveException(Failures.describe(e), e);
    }
  }

  @Override
  public final URI getURIForAuth(org.apache.hadoop.hive.metastore.api.Table table)
      throws URISyntaxException {
    String location = table.getSd().getLocation();
    return location == null ? super.getURIForAuth(table) : new Path(location).toUri();
  }
}
