package dev.forager.iceberg.internal.read;

import dev.forager.core.internal.column.Batch;
import dev.forager.core.internal.scan.PositionedReader;
import dev.forager.iceberg.internal.table.BundledIceberg;
import dev.forager.iceberg.internal.table.IcebergFiles;
import dev.forager.iceberg.internal.table.IcebergTypes;
import dev.forager.lake.internal.read.LakeScan;
import dev.forager.lake.internal.type.ColumnMatch;
import java.io.IOException;
import java.util.Iterator;
import org.apache.hadoop.conf.Configuration;
import org.apache.iceberg.FileScanTask;
import org.apache.iceberg.types.Types.NestedField;

/** The rows of a split, range after range. */
public final class IcebergRows implements PositionedReader {
  private final IcebergSplit split;
  private final LakeScan scan;
  private final Batch batch;
  private final ColumnMatch<NestedField> table;
  private final IcebergFiles files;
  private final Iterator<FileScanTask> ranges;
  private DataFileRows open;
  private String file;

  public IcebergRows(IcebergSplit split, LakeScan scan, Batch batch, Configuration conf)
      throws IOException {
    this.split = split;
    this.scan = scan;
    this.batch = batch;
    table = IcebergTypes.matchForReading(scan.table(), split.schema);
    files = new IcebergFiles(scan.table().location(), conf);
    ranges = split.ranges.files().iterator();
  }

  @Override
  public int read() throws IOException {
    int rows;
    while (open == null || (rows = open.read()) == 0) {
      close();
      if (!ranges.hasNext()) {
        batch.reset();
        return 0;
      }
      FileScanTask range = ranges.next();
      file = BundledIceberg.location(range.file());
      open = new DataFileRows(range, split, files, scan, table, batch);
    }
    return rows;
  }

  @Override
  public String file() {
    return file;
  }

  @Override
  public long positionOf(int row) {
    return open.positionOf(row);
  }

  @Override
  public void close() throws IOException {
    if (open != null) {
      open.close();
      open = null;
    }
  }
}
