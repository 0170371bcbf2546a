package dev.forager.common.internal.scan;

import dev.forager.common.internal.hive.HiveReflection;
import dev.forager.core.internal.property.PropertyGroup;
import java.io.IOException;
import java.util.Optional;
import java.util.Properties;
import java.util.function.Consumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.exec.Utilities;
import org.apache.hadoop.hive.ql.io.HiveFileFormatUtils;
import org.apache.hadoop.hive.ql.plan.BaseWork;
import org.apache.hadoop.hive.ql.plan.MapWork;
import org.apache.hadoop.hive.ql.plan.PartitionDesc;
import org.apache.hadoop.mapred.JobConf;

/**
 * Works out which table a reader reads. Hive gives an InputFormat a path and a JobConf, whose
 * columns and properties may be another table's, or come from a SET. So the table comes from the
 * plan. A fetch has no plan, but it initializes the SerDe with the very JobConf object that it
 * later opens readers with.
 */
public final class TableLookup {
  private static final String HCATALOG_INPUT = "mapreduce.lib.hcat.job.info";
  private static final ThreadLocal<Consumer<HiveScan>> AWAITING_SERDE = new ThreadLocal<>();

  /** Marks the JobConf of a fetch. */
  private static final class Fetching {}

  private TableLookup() {}

  /** Each SerDe calls this. The job and the partition may be null. */
  public static void noteSerDeOpened(Configuration job, Properties table, Properties partition) {
    HiveScan definition = new HiveScan(table, partition);
    if (job instanceof JobConf) {
      JobState.put(job, HiveScan.class, definition);
    }
    Consumer<HiveScan> reader = AWAITING_SERDE.get();
    AWAITING_SERDE.remove();
    if (reader != null) {
      reader.accept(definition);
    }
  }

  /**
   * Takes the properties in which tables at one location must agree. Empty for a job that is not
   * Hive's.
   */
  public static Optional<HiveScan> inHive(JobConf job, Path path, PropertyGroup shapingRows)
      throws IOException {
    Optional<HiveScan> fetched =
        JobState.find(job, HiveScan.class).map(definition -> new FetchScan(definition, job));
    MapWork work = JobState.find(job, Fetching.class).isPresent() ? null : planOf(job);
    if (work == null) {
      return fetched;
    }
    PartitionDesc partition =
        HiveFileFormatUtils.getFromPathRecursively(
            HiveReflection.<Path, PartitionDesc>map(work, "getPathToPartitionInfo"), path, null);
    PlannedScan planned = new PlannedScan(job, work, path, partition);
    planned.checkTablesAgree(shapingRows);
    return Optional.of(planned);
  }

  /** Each further input of a sort-merge join on Tez has a plan of its own. */
  private static MapWork planOf(JobConf job) {
    BaseWork merged = Utilities.getMergeWork(job);
    return merged instanceof MapWork ? (MapWork) merged : Utilities.getMapWork(job);
  }

  /**
   * Each InputFormat calls this before it plans splits, and learns whether they are for a fetch.
   * Nothing else plans with a JobConf that has opened a SerDe. A fetch inside a task, such as one
   * side of a sort-merge join on MapReduce, inherits the task's plan and must not follow it.
   */
  public static boolean noteSplitsWanted(JobConf job) {
    boolean fetches = JobState.find(job, HiveScan.class).isPresent();
    if (fetches) {
      JobState.put(job, Fetching.class, new Fetching());
    }
    return fetches;
  }

  /** Empty outside a plan. */
  public static Optional<PlannedGlobs> plannedGlobs(JobConf job) {
    return Optional.ofNullable(planOf(job)).map(PlannedGlobs::new);
  }

  public static boolean isHCatalogs(JobConf job) {
    return job.get(HCATALOG_INPUT) != null;
  }

  /** Empty for a job that does not read through HCatalog. */
  public static Optional<HiveScan> inHCatalog(JobConf job, Path file) throws IOException {
    return !isHCatalogs(job)
        ? Optional.empty()
        : Optional.of(new HiveScan(HCatalogInput.tableOf(job, file), null));
  }

  /**
   * Presto and Spark open a reader before they name its table. They give that to a SerDe just
   * afterwards, with another configuration but on the same thread.
   */
  public static void awaitSerDe(JobConf job, Consumer<HiveScan> reader) {
    AWAITING_SERDE.set(definition -> reader.accept(new FetchScan(definition, job)));
  }
}
