package dev.forager.paimon.internal;

import dev.forager.common.internal.rows.CarriedRow;
import dev.forager.lake.internal.handler.TaskWriter;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.paimon.data.InternalRow;
import org.apache.paimon.fs.Path;
import org.apache.paimon.table.FileStoreTable;
import org.apache.paimon.types.RowKind;

/**
 * Writes one task's rows for a table with buckets. It always spools them, since only the commit
 * knows whether the server has to file them. If they were shuffled by bucket, it also files them
 * itself.
 */
final class BucketWriter implements TaskWriter {
  private final FileStoreTable table;
  private final Path folder;
  private final PaimonRowConverter converter;
  private final RowKind kind;
  private final boolean overwrites;
  private final Configuration conf;
  private final SpooledRows.Writer spool;
  private FiledRows.Writer buckets;

  BucketWriter(
      FileStoreTable table,
      Path folder,
      PaimonRowConverter converter,
      RowKind kind,
      boolean overwrites,
      Configuration conf)
      throws IOException {
    this.table = table;
    this.folder = folder;
    this.converter = converter;
    this.kind = kind;
    this.overwrites = overwrites;
    this.conf = conf;
    spool = new SpooledRows.Writer(table, folder);
  }

  @Override
  public void write(CarriedRow carried) throws IOException {
    InternalRow row = converter.convert(carried);
    spool.write(row);
    if (converter.hasShuffleKey(carried)) {
      if (buckets == null) {
        buckets = new FiledRows.Writer(table, folder, overwrites, conf);
      }
      row.setRowKind(kind);
      buckets.write(row);
    }
  }

  @Override
  public void finish() throws IOException {
    spool.finish();
    if (buckets != null) {
      buckets.finish();
    }
  }

  @Override
  public void close() throws IOException {
    try {
      spool.close();
    } finally {
      if (buckets != null) {
        buckets.close();
      }
    }
  }
}
