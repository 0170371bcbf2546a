package dev.forager.json.internal.hive;

import dev.forager.json.internal.job.HCatRecordReader;
import dev.forager.json.internal.read.Scan;
import dev.forager.json.internal.read.SplitReader;
import dev.forager.json.internal.source.Split;
import dev.forager.json.internal.table.Projection;
import java.io.IOException;
import java.util.Optional;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatchCtx;
import org.apache.hadoop.hive.serde2.ColumnProjectionUtils;
import org.apache.hadoop.mapred.FileSplit;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Reporter;

/** Opens the reader that suits each kind of caller of the InputFormat. */
public final class Readers {
  private final Split split;
  private final JobConf job;
  private final Reporter reporter;

  public Readers(FileSplit file, JobConf job, Reporter reporter) {
    this.split = HadoopSplits.of(file.getPath(), file.getStart(), file.getLength(), job);
    this.job = job;
    this.reporter = reporter;
  }

  public SplitRecordReader forPlan(PlannedScan plan) throws IOException {
    HiveTable table = plan.table();
    Projection projection = plan.projection(table.json());
    Optional<VectorizedRowBatchCtx> batches = plan.batches(job);
    return batches.isPresent()
        ? new BatchRecordReader(
            table,
            open(table, projection, VectorizedRowBatch.DEFAULT_SIZE, false),
            batches.get(),
            plan.partition())
        : new RowRecordReader(table, open(table, projection, 1, false));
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
    return HCatRecordReader.open(split, job, JobLog.of(reporter, false));
  }

  private SplitReader open(HiveTable table, Projection projection, int capacity, boolean isFetch) {
    return new SplitReader(
        split,
        new Scan(table.json(), projection, HiveSettings.sharedBy(job)),
        capacity,
        JobLog.of(reporter, isFetch));
  }
}
