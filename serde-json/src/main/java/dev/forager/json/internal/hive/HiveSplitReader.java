package dev.forager.json.internal.hive;

import dev.forager.common.internal.rows.EngineValues;
import dev.forager.common.internal.rows.VectorizedBatches;
import dev.forager.common.internal.scan.FetchScan;
import dev.forager.common.internal.scan.HiveScan;
import dev.forager.common.internal.scan.JobState;
import dev.forager.common.internal.serde.SkippedLines;
import dev.forager.core.internal.column.Batch;
import dev.forager.core.internal.scan.Filter;
import dev.forager.json.internal.JsonFormat;
import dev.forager.json.internal.engine.FileRange;
import dev.forager.json.internal.engine.ReadLog;
import dev.forager.json.internal.read.SplitReader;
import java.io.IOException;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.apache.hadoop.hive.ql.io.IOContext;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Reporter;

/** Reads a split for a scan, unless the table or the query leaves its file out. */
public final class HiveSplitReader extends JsonRecordReader {
  private final SplitReader reader;
  private final BooleanSupplier wantsFile;
  private final Optional<IOContext> offsetColumn;
  private boolean started;
  private boolean leftOut;
  private boolean wasAskedForPosition;

  public HiveSplitReader(
      SplitReader reader,
      Optional<VectorizedBatches> vectorized,
      EngineValues engine,
      BooleanSupplier wantsFile,
      Optional<IOContext> offsetColumn) {
    super(reader, vectorized, engine);
    this.reader = reader;
    this.wantsFile = wantsFile;
    this.offsetColumn = offsetColumn;
  }

  public static JsonRecordReader open(
      HiveScan scan, FileRange split, JobConf job, Reporter reporter) {
    JsonFormat table = JobState.shared(job, LastTable.class, LastTable::new).of(scan);
    if (scan.partition().isPresent()) {
      SkippedLines.hideFromHive(scan.table());
    }
    Optional<VectorizedBatches> vectorized = scan.batches();
    ReadLog log = scan instanceof FetchScan ? JobLog.ofFetch(job) : JobLog.of(reporter);
    return new HiveSplitReader(
        table
            .scan(
                scan.projection(table.row()),
                HiveSettings.filtersEarly(job) ? scan.appliedFilter() : Filter.ALL_ROWS,
                HiveSettings.sharedBy(job))
            .open(split, vectorized.isPresent() ? Batch.USUAL_CAPACITY : 1, log),
        vectorized,
        EngineValues.standard(),
        () -> table.files().takes(scan.location(), split.file()) && scan.mayNeed(split.file()),
        scan.offsetColumn());
  }

  @Override
  public boolean next(LongWritable key, Writable value) throws IOException {
    // Only by now has Tez set up what the functions in a filter may ask for.
    leftOut |= !started && !wantsFile.getAsBoolean();
    started = true;
    if (leftOut || !super.next(key, value)) {
      return false;
    }
    if (offsetColumn.isPresent() && wasAskedForPosition) {
      offsetColumn.get().setCurrentBlockStart(reader.offsetInFileOfLastRow());
    }
    return true;
  }

  /**
   * Hive would take this for the offset of the next row. A fetch asks for it only if it has a
   * virtual column.
   */
  @Override
  public long getPos() {
    wasAskedForPosition = true;
    return super.getPos();
  }
}
