package dev.forager.json.internal.hive;

import dev.forager.common.internal.hive.DecodedRow;
import dev.forager.json.internal.read.SplitReader;
import org.apache.hadoop.io.Writable;

/** Serves rows to fetch tasks and to plans that are not vectorized. */
public final class RowRecordReader extends SplitRecordReader {
  private final WritableRow row;

  public RowRecordReader(HiveTable table, SplitReader reader) {
    super(reader);
    row = new WritableRow(table, reader::column);
  }

  @Override
  public Writable createValue() {
    return new DecodedRow();
  }

  @Override
  protected void deliver(int rows, Writable value) {
    ((DecodedRow) value).set(row.get());
  }
}
