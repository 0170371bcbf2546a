package dev.forager.common.internal.scan;

import dev.forager.core.internal.scan.Filter;
import dev.forager.core.internal.scan.Projection;
import dev.forager.core.internal.type.ColumnType;
import org.apache.hadoop.hive.ql.exec.SerializationUtilities;
import org.apache.hadoop.hive.ql.plan.TableScanDesc;
import org.apache.hadoop.hive.serde2.ColumnProjectionUtils;
import org.apache.hadoop.mapred.JobConf;

/**
 * A scan outside any task. It reads one table, so its JobConf can be believed on columns and
 * filter.
 */
public final class FetchScan extends HiveScan {
  private final JobConf job;

  FetchScan(HiveScan definition, JobConf job) {
    super(definition.table(), definition.partitionProperties());
    this.job = job;
  }

  @Override
  public Projection projection(ColumnType row) {
    return ColumnProjectionUtils.isReadAllColumns(job)
        ? Projection.ALL
        : Projection.of(
            row,
            ColumnProjectionUtils.getReadColumnIDs(job),
            ColumnProjectionUtils.getNestedColumnPaths(job));
  }

  @Override
  public Filter filter() {
    String filter = job.get(TableScanDesc.FILTER_EXPR_CONF_STR);
    return filter == null
        ? Filter.ALL_ROWS
        : HiveFilters.toFilter(SerializationUtilities.deserializeExpression(filter));
  }
}
