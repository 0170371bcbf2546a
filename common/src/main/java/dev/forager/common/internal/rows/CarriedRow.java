package dev.forager.common.internal.rows;

import dev.forager.common.internal.hive.HiveVersion;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.io.Writable;

/**
 * Carries a row from a reader, which has decoded it, to its SerDe, or from a SerDe to its writer.
 */
public final class CarriedRow implements Writable {
  private Object row;
  private StructObjectInspector inspector;

  /** A reader gives no inspector, since the SerDe has it. */
  public void set(Object row, StructObjectInspector inspector) {
    this.row = row;
    this.inspector = inspector;
  }

  public Object row() {
    return row;
  }

  public StructObjectInspector inspector() {
    return inspector;
  }

  @Override
  public void write(DataOutput out) throws IOException {
    throw cannotTravel();
  }

  @Override
  public void readFields(DataInput in) throws IOException {
    throw cannotTravel();
  }

  private static IOException cannotTravel() {
    return new IOException(
        "Forager's rows are only for the SerDe and the formats of their own table"
            + (HiveVersion.PRESTO.isRunning()
                ? ", so Presto cannot hold them back for skip.footer.line.count"
                : ""));
  }
}
