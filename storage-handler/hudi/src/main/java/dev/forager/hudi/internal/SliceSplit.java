package dev.forager.hudi.internal;

import dev.forager.core.internal.column.Batch;
import dev.forager.core.internal.scan.BatchReader;
import dev.forager.lake.internal.parquet.ParquetFile;
import dev.forager.lake.internal.read.LakeScan;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;

/** A split's content: a range of a base file, or a whole one with its logs, or logs alone. */
public final class SliceSplit implements Serializable {
  private static final long serialVersionUID = 1L;

  private final String baseFile;
  private final long start;
  private final long length;
  private final BaseFileColumns columns;
  private final SliceLogs logs;

  /** Takes null for a file group that has only logs. */
  SliceSplit(String baseFile, long length, BaseFileColumns columns) {
    this(baseFile, 0, length, columns, null);
  }

  private SliceSplit(
      String baseFile, long start, long length, BaseFileColumns columns, SliceLogs logs) {
    this.baseFile = baseFile;
    this.start = start;
    this.length = length;
    this.columns = columns;
    this.logs = logs;
  }

  SliceSplit with(SliceLogs merged) {
    return new SliceSplit(baseFile, start, length, columns, merged);
  }

  long bytes() {
    return length + (logs == null ? 0 : logs.bytes());
  }

  List<SliceSplit> split(long splitBytes) {
    List<SliceSplit> parts = new ArrayList<>();
    if (logs != null) {
      parts.add(this);
      return parts;
    }
    for (long from = 0; from < length; from += Math.min(splitBytes, length)) {
      parts.add(new SliceSplit(baseFile, from, Math.min(splitBytes, length - from), columns, null));
    }
    return parts;
  }

  public BatchReader open(LakeScan scan, Batch batch, Configuration conf) throws IOException {
    if (logs != null) {
      return new MergedRows(Optional.ofNullable(baseFile), columns, logs, scan, batch, conf);
    }
    ParquetFile file = new ParquetFile(new Path(baseFile), start, length, conf);
    BaseRows rows = new BaseRows(file, columns, scan.table().columns(), batch);
    rows.pushDown(scan.filter());
    return rows;
  }
}
