package dev.forager.lake.internal.handler;

import static java.util.stream.Collectors.toList;

import dev.forager.core.internal.InvalidTableException;
import dev.forager.lake.internal.FailureMessages;
import dev.forager.lake.internal.LakeDefinition;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.common.StatsSetupConst;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.metastore.api.FieldSchema;
import org.apache.hadoop.hive.ql.ddl.DDLOperationContext;
import org.apache.hadoop.hive.ql.ddl.table.partition.show.ShowPartitionsDesc;
import org.apache.hadoop.hive.ql.exec.TableScanOperator;
import org.apache.hadoop.hive.ql.metadata.DefaultStorageHandler;
import org.apache.hadoop.hive.ql.metadata.Hive;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.metadata.InputEstimator;
import org.apache.hadoop.hive.ql.metadata.Table;
import org.apache.hadoop.hive.ql.parse.SemanticException;
import org.apache.hadoop.hive.ql.parse.TransformSpec;
import org.apache.hadoop.hive.ql.stats.Partish;
import org.apache.hadoop.mapred.JobConf;
import org.slf4j.LoggerFactory;

/**
 * Tells Hive about a lake table as it is now: its partitions, whose columns Hive sees as ordinary
 * ones, and its size.
 */
public abstract class LakeStorageHandler extends DefaultStorageHandler implements InputEstimator {
  protected abstract LakeTable open(LakeDefinition table, Configuration conf) throws IOException;

  final LakeTable open(Table table) {
    try {
      return open(LakeDefinition.of(table), getConf());
    } catch (IOException e) {
      throw new UncheckedIOException(FailureMessages.describe(e), e);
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
      return LakePartitions.terms(table, open(table)).stream()
          .map(PartitionTerm::toHive)
          .collect(toList());
    } catch (InvalidTableException unreadable) {
      return Collections.emptyList();
    }
  }

  @Override
  public final List<FieldSchema> getPartitionKeys(Table table) {
    return LakePartitions.keys(table, open(table));
  }

  @Override
  public final List<String> showPartitions(DDLOperationContext context, Table table)
      throws HiveException {
    try {
      return new PartitionListing(table, open(table))
          .names((ShowPartitionsDesc) context.getWork().getDDLDesc());
    } catch (IOException | InvalidTableException e) {
      throw new HiveException(FailureMessages.describe(e), e);
    }
  }

  /** Hive asks only as it compiles a statement with such a clause. */
  @Override
  public final boolean isTimeTravelAllowed() {
    // That optimizer would have two versions of a table share one scan.
    statement().setBoolean("hive.optimize.shared.work", false);
    try {
      new AsOfClauses(statement()).check();
    } catch (HiveException e) {
      throw new InvalidTableException(FailureMessages.describe(e));
    }
    return true;
  }

  /** A handler's own configuration is the session's, which must not be changed. */
  static HiveConf statement() {
    return PendingInserts.runningStatement(Hive.getThreadLocal().getConf()).getConf();
  }

  @Override
  public final boolean isTableMetaRefSupported() {
    return true;
  }

  @Override
  public final boolean isValidMetadataTable(String name) {
    return MetadataTable.named(name).isPresent();
  }

  @Override
  public final Table checkAndSetTableMetaRef(Table table, String name) throws SemanticException {
    MetadataTable.checkOnlyRead(statement());
    // Hive's vectorized reducers cannot sort by committed_at.
    statement().setBoolean("hive.vectorized.execution.reduce.enabled", false);
    return MetadataTable.named(name)
        .orElseThrow(
            () ->
                new SemanticException(
                    table.getTableName()
                        + " has the metadata tables snapshots, files and partitions, but no "
                        + name
                        + ". Read a tag or a branch FOR SYSTEM_VERSION AS OF its name"))
        .show(table);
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
      throw new HiveException(FailureMessages.describe(e), e);
    }
  }

  @Override
  public final URI getURIForAuth(org.apache.hadoop.hive.metastore.api.Table table)
      throws URISyntaxException {
    String location = table.getSd().getLocation();
    return location == null ? super.getURIForAuth(table) : new Path(location).toUri();
  }
}
