package dev.forager.lake.internal.read;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.io.Writable;

/** Carries a row from the SerDe to its writer. */
public final class InspectedRow implements Writable {
  private Object row;
  private StructObjectInspector inspector;

  void set(Object row, StructObjectInspector inspector) {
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
    throw needsOwnWriter();
  }

  @Override
  public void readFields(DataInput in) throws IOException {
    throw needsOwnWriter();
  }

  private static IOException needsOwnWriter() {
    return new IOException(
        "The rows of a lake table's SerDe are only for the OutputFormat of the same format");
  }
}
