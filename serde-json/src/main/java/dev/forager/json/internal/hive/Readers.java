package dev.forager.json.internal.hive;

import dev.forager.common.internal.hive.Batches;
import dev.forager.common.internal.hive.PlannedScan;
import dev.forager.common.internal.hive.SkippedLines;
import dev.forager.json.internal.job.HCatRecordReader;
import dev.forager.json.internal.read.Scan;
import dev.forager.json.internal.read.SplitReader;
import dev.forager.json.internal.source.Split;
import dev.forager.json.internal.table.Projection;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.hadoop.hive.ql.plan.TableScanDesc;
import org.apache.hadoop.hive.serde2.ColumnProjectionUtils;
import org.apache.hadoop.mapred.FileSplit;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Reporter;

/** Opens the reader that suits each kind of caller of the InputFormat. */
public final class Readers {
  private static final Pattern SHAPES_ROWS =
      Pattern.compile(
          "columns(\\.types)?|serialization\\.(lib|encoding)|(forager|mapping|skip|odps\\.text|json|timestamp|case|dots|ignore)\\..*");

  private final Split split;
  private final JobConf job;
  private final Reporter reporter;

  public Readers(FileSplit file, JobConf job, Reporter reporter) {
    this.split = HadoopSplits.of(file.getPath(), file.getStart(), file.getLength(), job);
    this.job = job;
    this.reporter = reporter;
  }

  public SplitRecordReader forPlan(PlannedScan plan) throws IOException {
    HiveTable table =
        new HiveTable(
            HiveTable.propertiesOf(plan.table(SHAPES_ROWS), plan.partition().getProperties()));
    SkippedLines.hideFromHive(plan.partition().getTableDesc().getProperties());
    Projection projection =
        plan.scans().map(scans -> projection(table, scans)).orElse(Projection.ALL);
    Optional<Batches> batches = plan.batches(job);
    return batches.isPresent()
        ? new BatchRecordReader(
            table, open(table, projection, VectorizedRowBatch.DEFAULT_SIZE, false), batches.get())
        : new RowRecordReader(table, open(table, projection, 1, false));
  }

  private static Projection projection(HiveTable table, List<TableScanDesc> scans) {
    Set<Integer> columns = new HashSet<>();
    Set<String> paths = new HashSet<>();
    for (TableScanDesc scan : scans) {
      columns.addAll(scan.getNeededColumnIDs());
      List<String> nested = scan.getNeededNestedColumnPaths();
      paths.addAll(nested == null || nested.isEmpty() ? scan.getNeededColumns() : nested);
    }
    return Projection.of(table.json().columns(), columns, paths);
  }

  public SplitRecordReader forFetch(HiveTable table) {
    Projection projection =
        ColumnProjectionUtils.isReadAllColumns(job)
            ? Projection.ALL
            : Projection.of(
                table.json().columns(),
                ColumnProjectionUtils.getReadColumnIDs(job),
                ColumnProjectionUtils.getNestedColumnPaths(job));
    return new RowRecordReader(table, open(table, projection, 1, true));
  }

  public SplitRecordReader forSerDe(HiveTable table) {
    return new RowRecordReader(table, open(table, Projection.ALL, 1, false));
  }

  public SplitRecordReader forJob() {
    return HCatRecordReader.open(split, job, JobLog.of(reporter));
  }

  private SplitReader open(HiveTable table, Projection projection, int capacity, boolean isFetch) {
    return new SplitReader(
        split,
        new Scan(table.json(), projection, HiveSettings.sharedBy(job)),
        capacity,
        isFetch ? JobLog.ofFetch(job) : JobLog.of(reporter));
  }
}
