package dev.forager.iceberg.internal;

import dev.forager.lake.internal.read.Rows;
import dev.forager.lake.internal.read.Scan;
import dev.forager.lake.internal.type.Match;
import dev.forager.lake.internal.vector.Batch;
import java.io.IOException;
import java.util.Iterator;
import org.apache.hadoop.conf.Configuration;
import org.apache.iceberg.FileScanTask;
import org.apache.iceberg.types.Types.NestedField;

/** The rows of a piece, range after range. */
final class IcebergRows implements Rows {
  private final Piece piece;
  private final Scan scan;
  private final Batch batch;
  private final Match<NestedField> table;
  private final TableFiles files;
  private final Iterator<FileScanTask> ranges;
  private DataFileRows open;

  IcebergRows(Piece piece, Scan scan, Batch batch, Configuration conf) throws IOException {
    this.piece = piece;
    this.scan = scan;
    this.batch = batch;
    table = IcebergTypes.matchForReading(scan.table(), piece.schema);
    files = new TableFiles(scan.table().location(), conf);
    ranges = piece.ranges.files().iterator();
  }

  @Override
  public boolean read() throws IOException {
    while (open == null || !open.read()) {
      close();
      if (!ranges.hasNext()) {
        return false;
      }
      open = new DataFileRows(ranges.next(), piece, files, scan, table, batch);
    }
    return true;
  }

  @Override
  public void close() throws IOException {
    if (open != null) {
      open.close();
      open = null;
    }
  }
}
