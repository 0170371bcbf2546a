package dev.forager.common.internal.hive;

import dev.forager.common.internal.TableProperties;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.regex.Pattern;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.exec.Operator;
import org.apache.hadoop.hive.ql.exec.TableScanOperator;
import org.apache.hadoop.hive.ql.exec.Utilities;
import org.apache.hadoop.hive.ql.io.HiveFileFormatUtils;
import org.apache.hadoop.hive.ql.plan.MapWork;
import org.apache.hadoop.hive.ql.plan.PartitionDesc;
import org.apache.hadoop.hive.ql.plan.TableScanDesc;
import org.apache.hadoop.mapred.JobConf;

/**
 * What a Tez or MR plan says about one path. The JobConf is no source for that: its columns and
 * properties may be another table's, or come from a SET.
 */
public final class PlannedScan {
  private final MapWork work;
  private final Path path;
  private final PartitionDesc partition;

  private PlannedScan(MapWork work, Path path, PartitionDesc partition) {
    this.work = work;
    this.path = path;
    this.partition = partition;
  }

  /** Empty where there is no plan, or the plan's tasks fetch the path on the side. */
  public static Optional<PlannedScan> of(JobConf job, Path path, FetchedTables<?> fetched)
      throws IOException {
    MapWork work = Utilities.getMapWork(job);
    if (work == null) {
      return Optional.empty();
    }
    try {
      return Optional.of(
          new PlannedScan(
              work,
              path,
              HiveFileFormatUtils.getFromPathRecursively(
                  Members.<Path, PartitionDesc>map(work, "getPathToPartitionInfo"), path, null)));
    } catch (IOException notInPlan) {
      if (fetched.of(job).isPresent()) {
        return Optional.empty();
      }
      throw notInPlan;
    }
  }

  /**
   * The table's properties. An MR plan keeps one table for each folder and would give its rows to
   * both sides of a join, so another table there must agree in the properties that shape rows.
   */
  public Properties table(Pattern shapesRows) throws IOException {
    Properties table = partition.getTableDesc().getProperties();
    String location = table.getProperty("location");
    for (PartitionDesc alias :
        Members.<String, PartitionDesc>map(work, "getAliasToPartnInfo").values()) {
      Properties other = alias.getTableDesc().getProperties();
      if (location != null
          && location.equals(other.getProperty("location"))
          && !matching(table, shapesRows).equals(matching(other, shapesRows))) {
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
    return table;
  }

  private static Map<String, String> matching(Properties table, Pattern names) {
    return TableProperties.of(table).filter(name -> names.matcher(name).matches()).under("");
  }

  /** The scans that share the path's rows; empty if something needs all rows and columns. */
  public Optional<List<TableScanDesc>> scans() throws IOException {
    List<TableScanDesc> scans = new ArrayList<>();
    for (String alias :
        HiveFileFormatUtils.getFromPathRecursively(
            Members.<Path, List<String>>map(work, "getPathToAliases"), path, null)) {
      Operator<?> reader = Members.<String, Operator<?>>map(work, "getAliasToWork").get(alias);
      TableScanDesc scan =
          reader instanceof TableScanOperator ? ((TableScanOperator) reader).getConf() : null;
      if (scan == null || scan.getNeededColumnIDs() == null) {
        return Optional.empty();
      }
      scans.add(scan);
    }
    return Optional.of(scans);
  }

  /** The batches that the task expects, if it is vectorized. */
  public Optional<Batches> batches(JobConf job) {
    return Utilities.getIsVectorized(job) && work.getVectorMode()
        ? Optional.of(new Batches(work.getVectorizedRowBatchCtx(), partition))
        : Optional.empty();
  }

  public PartitionDesc partition() {
    return partition;
  }
}
