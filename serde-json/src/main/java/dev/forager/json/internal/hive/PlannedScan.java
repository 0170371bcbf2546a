package dev.forager.json.internal.hive;

import dev.forager.common.internal.TableProperties;
import dev.forager.json.internal.table.JsonTable;
import dev.forager.json.internal.table.Projection;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.exec.Operator;
import org.apache.hadoop.hive.ql.exec.TableScanOperator;
import org.apache.hadoop.hive.ql.exec.Utilities;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatchCtx;
import org.apache.hadoop.hive.ql.io.HiveFileFormatUtils;
import org.apache.hadoop.hive.ql.plan.MapWork;
import org.apache.hadoop.hive.ql.plan.PartitionDesc;
import org.apache.hadoop.hive.ql.plan.TableScanDesc;
import org.apache.hadoop.mapred.JobConf;

/**
 * What a Tez or MR plan says about one file. The JobConf is no source for that: its columns and
 * properties may be another table's, or come from a SET.
 */
public final class PlannedScan {
  private static final Pattern SHAPES_ROWS =
      Pattern.compile(
          "columns(\\.types)?|serialization\\.(lib|encoding)|(forager|mapping|skip|odps\\.text|json|timestamp|case|dots|ignore)\\..*");

  private final MapWork work;
  private final Path file;
  private final PartitionDesc partition;

  private PlannedScan(MapWork work, Path file, PartitionDesc partition) {
    this.work = work;
    this.file = file;
    this.partition = partition;
  }

  /** Empty where there is no plan, or the plan's tasks fetch the file on the side. */
  public static Optional<PlannedScan> of(JobConf job, Path file) throws IOException {
    MapWork work = Utilities.getMapWork(job);
    if (work == null) {
      return Optional.empty();
    }
    try {
      return Optional.of(
          new PlannedScan(
              work,
              file,
              HiveFileFormatUtils.getFromPathRecursively(
                  work.getPathToPartitionInfo(), file, null)));
    } catch (IOException notInPlan) {
      if (FetchedTables.of(job).isPresent()) {
        return Optional.empty();
      }
      throw notInPlan;
    }
  }

  public HiveTable table() throws IOException {
    Properties table = partition.getTableDesc().getProperties();
    for (PartitionDesc other : work.getAliasToPartnInfo().values()) {
      checkNotShadowed(table, other.getTableDesc().getProperties());
    }
    return new HiveTable(HiveTable.propertiesOf(table, partition.getProperties()));
  }

  /**
   * An MR plan keeps one table for each folder, and would give its rows to both sides of a join.
   */
  private static void checkNotShadowed(Properties table, Properties other) throws IOException {
    String location = table.getProperty("location");
    if (location != null
        && location.equals(other.getProperty("location"))
        && !rowShaping(table).equals(rowShaping(other))) {
      throw new IOException(
          "Tables "
              + table.getProperty("name")
              + " and "
              + other.getProperty("name")
              + " read "
              + location
              + " in different ways, which one MapReduce job cannot keep apart: SET hive.execution.engine=tez");
    }
  }

  private static Map<String, String> rowShaping(Properties table) {
    return TableProperties.of(table).filter(name -> SHAPES_ROWS.matcher(name).matches()).under("");
  }

  public Projection projection(JsonTable table) throws IOException {
    Set<Integer> columns = new HashSet<>();
    Set<String> paths = new HashSet<>();
    for (String alias :
        HiveFileFormatUtils.getFromPathRecursively(work.getPathToAliases(), file, null)) {
      Operator<?> reader = work.getAliasToWork().get(alias);
      TableScanDesc scan =
          reader instanceof TableScanOperator ? ((TableScanOperator) reader).getConf() : null;
      if (scan == null || scan.getNeededColumnIDs() == null) {
        return Projection.ALL;
      }
      columns.addAll(scan.getNeededColumnIDs());
      List<String> nested = scan.getNeededNestedColumnPaths();
      paths.addAll(nested == null || nested.isEmpty() ? scan.getNeededColumns() : nested);
    }
    return Projection.of(table.columns(), columns, paths);
  }

  /** The shape of the batches that the task expects, if it is vectorized. */
  public Optional<VectorizedRowBatchCtx> batches(JobConf job) {
    return Utilities.getIsVectorized(job) && work.getVectorMode()
        ? Optional.of(work.getVectorizedRowBatchCtx())
        : Optional.empty();
  }

  public PartitionDesc partition() {
    return partition;
  }
}
