package dev.forager.common.internal.scan;

import static java.util.stream.Collectors.toList;

import dev.forager.common.internal.hive.HiveReflection;
import dev.forager.common.internal.rows.VectorizedBatches;
import dev.forager.core.internal.InvalidTableException;
import dev.forager.core.internal.property.PropertyGroup;
import dev.forager.core.internal.property.TableProperties;
import dev.forager.core.internal.scan.Filter;
import dev.forager.core.internal.scan.Projection;
import dev.forager.core.internal.type.ColumnType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.exec.FilterOperator;
import org.apache.hadoop.hive.ql.exec.Operator;
import org.apache.hadoop.hive.ql.exec.TableScanOperator;
import org.apache.hadoop.hive.ql.exec.Utilities;
import org.apache.hadoop.hive.ql.io.HiveFileFormatUtils;
import org.apache.hadoop.hive.ql.io.IOContext;
import org.apache.hadoop.hive.ql.io.IOContextMap;
import org.apache.hadoop.hive.ql.metadata.VirtualColumn;
import org.apache.hadoop.hive.ql.plan.ExprNodeDesc;
import org.apache.hadoop.hive.ql.plan.MapWork;
import org.apache.hadoop.hive.ql.plan.PartitionDesc;
import org.apache.hadoop.hive.ql.plan.TableScanDesc;
import org.apache.hadoop.mapred.JobConf;

/** What a Tez or MR plan says about one path. */
final class PlannedScan extends HiveScan {
  private static final List<String> DEFINITION =
      Arrays.asList("columns", "columns.types", "serialization.lib", "metadata_location");

  private static final List<String> POSITIONS = Arrays.asList("FILE__PATH", "ROW__POSITION");

  private final JobConf job;
  private final List<TableScanDesc> allScans = new ArrayList<>();
  private final MapWork work;
  private final PartitionDesc partition;

  private final List<Operator<?>> firstSteps = new ArrayList<>();

  /** Empty if something needs all rows and columns. */
  private final List<TableScanDesc> scans = new ArrayList<>();

  PlannedScan(JobConf job, MapWork work, Path path, PartitionDesc partition) throws IOException {
    super(partition.getTableDesc().getProperties(), partition.getProperties());
    this.job = job;
    this.work = work;
    this.partition = partition;
    List<Operator<?>> readers = new ArrayList<>();
    for (String alias :
        HiveFileFormatUtils.getFromPathRecursively(
            HiveReflection.<Path, List<String>>map(work, "getPathToAliases"), path, null)) {
      readers.add(HiveReflection.<String, Operator<?>>map(work, "getAliasToWork").get(alias));
    }
    for (Operator<?> reader : readers) {
      if (reader instanceof TableScanOperator && ((TableScanOperator) reader).getConf() != null) {
        allScans.add(((TableScanOperator) reader).getConf());
      }
    }
    if (allScans.size() == readers.size()
        && allScans.stream().allMatch(scan -> scan.getNeededColumnIDs() != null)) {
      scans.addAll(allScans);
      readers.forEach(reader -> firstSteps.addAll(reader.getChildOperators()));
    }
  }

  /**
   * An MR plan keeps one table for each folder and would give its rows to both sides of a join, so
   * another table there must agree in the properties that shape rows.
   */
  void checkTablesAgree(PropertyGroup shapingRows) throws IOException {
    String location = table().getProperty("location");
    for (PartitionDesc alias :
        HiveReflection.<String, PartitionDesc>map(work, "getAliasToPartnInfo").values()) {
      Properties other = alias.getTableDesc().getProperties();
      if (location != null
          && !other.equals(table())
          && location.equals(other.getProperty("location"))
          && !among(table(), shapingRows).equals(among(other, shapingRows))) {
        throw new IOException(
            "Tables "
                + table().getProperty("name")
                + " and "
                + other.getProperty("name")
                + " read "
                + location
                + " in different ways, which one MapReduce job cannot keep apart: SET hive.execution.engine=tez");
      }
    }
  }

  private static Map<String, String> among(Properties table, PropertyGroup group) {
    return TableProperties.of(table)
        .filter(name -> DEFINITION.contains(name) || group.declares(name))
        .under("");
  }

  @Override
  public Optional<PartitionDesc> partition() {
    return Optional.of(partition);
  }

  @Override
  public Projection projection(ColumnType row) {
    Set<Integer> columns = new HashSet<>();
    Set<String> paths = new HashSet<>();
    for (TableScanDesc scan : scans) {
      columns.addAll(scan.getNeededColumnIDs());
      List<String> nested = scan.getNeededNestedColumnPaths();
      paths.addAll(nested == null || nested.isEmpty() ? scan.getNeededColumns() : nested);
    }
    return scans.isEmpty() ? Projection.ALL : Projection.of(row, columns, paths);
  }

  /** All scans of the path share its rows. */
  @Override
  public Filter filter() {
    return Filter.anyOf(
        scans.stream().map(scan -> HiveFilters.toFilter(scan.getFilterExpr())).collect(toList()));
  }

  /** Asks the operators, since Hive 3.1 gives a scan no filter by default. */
  @Override
  public Filter appliedFilter() {
    return scans.isEmpty() || scans.stream().anyMatch(scan -> scan.getRowLimit() >= 0)
        ? Filter.ALL_ROWS
        : Filter.anyOf(
            firstSteps.stream()
                .map(step -> HiveFilters.toFilter(predicateOf(step)))
                .collect(toList()));
  }

  /** Null for a step that takes all rows. */
  private static ExprNodeDesc predicateOf(Operator<?> step) {
    return step instanceof FilterOperator ? ((FilterOperator) step).getConf().getPredicate() : null;
  }

  @Override
  public boolean mayNeed(String file) {
    FileNameFilter name = new FileNameFilter(file, job);
    return !reads(VirtualColumn.FILENAME)
        || firstSteps.stream()
            .map(PlannedScan::predicateOf)
            .anyMatch(predicate -> predicate == null || name.mayPass(predicate));
  }

  @Override
  public Optional<IOContext> offsetColumn() {
    return scans.isEmpty() || reads(VirtualColumn.BLOCKOFFSET)
        ? Optional.of(IOContextMap.get(job))
        : Optional.empty();
  }

  @Override
  public AsOf asOf() {
    List<AsOf> states =
        allScans.stream().map(scan -> AsOf.of(scan, job)).distinct().collect(toList());
    if (states.size() > 1) {
      throw new InvalidTableException(
          "One MapReduce job cannot read two versions of "
              + table().getProperty("name")
              + ": SET hive.execution.engine=tez");
    }
    return states.isEmpty() ? AsOf.NOW : states.get(0);
  }

  @Override
  public boolean readsPositions() {
    return allScans.stream()
        .filter(TableScanDesc::hasVirtualCols)
        .flatMap(scan -> scan.getVirtualCols().stream())
        .map(VirtualColumn::getName)
        .anyMatch(POSITIONS::contains);
  }

  private boolean reads(VirtualColumn column) {
    return scans.stream()
        .anyMatch(scan -> scan.hasVirtualCols() && scan.getVirtualCols().contains(column));
  }

  @Override
  public Optional<VectorizedBatches> batches() {
    return Utilities.getIsVectorized(job) && work.getVectorMode()
        ? Optional.of(new VectorizedBatches(work.getVectorizedRowBatchCtx(), partition))
        : Optional.empty();
  }
}
