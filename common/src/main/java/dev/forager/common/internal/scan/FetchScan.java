package dev.forager.common.internal.scan;

import dev.forager.common.internal.hive.HiveVersion;
import dev.forager.core.internal.scan.Filter;
import dev.forager.core.internal.scan.Projection;
import dev.forager.core.internal.type.ColumnType;
import java.util.Optional;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.exec.SerializationUtilities;
import org.apache.hadoop.hive.ql.io.IOContext;
import org.apache.hadoop.hive.ql.io.IOContextMap;
import org.apache.hadoop.hive.ql.plan.TableScanDesc;
import org.apache.hadoop.hive.serde2.ColumnProjectionUtils;
import org.apache.hadoop.mapred.FileInputFormat;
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

  /** The SerDe may be the table's own, whatever the partition. Presto sets no input. */
  @Override
  public String location() {
    Path[] inputs = FileInputFormat.getInputPaths(job);
    return inputs.length == 1 ? inputs[0].toString() : super.location();
  }

  @Override
  public boolean mayNeed(String file) {
    return !job.get(TableScanDesc.FILTER_TEXT_CONF_STR, "").contains(FileNameFilter.COLUMN)
        || new FileNameFilter(file, job)
            .mayPass(
                SerializationUtilities.deserializeExpression(
                    job.get(TableScanDesc.FILTER_EXPR_CONF_STR)));
  }

  @Override
  public AsOf asOf() {
    return AsOf.ofFetch(job);
  }

  @Override
  public Optional<IOContext> offsetColumn() {
    return HiveVersion.PRESTO.isRunning() ? Optional.empty() : Optional.of(IOContextMap.get(job));
  }
}
