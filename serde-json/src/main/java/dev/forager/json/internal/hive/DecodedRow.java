package dev.forager.json.internal.hive;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.io.Writable;

/** Carries a row from the reader, which can drop bad ones, to the SerDe, which cannot. */
public final class DecodedRow implements Writable {
  private List<?> fields;

  public List<?> fields() {
    return fields;
  }

  void set(List<?> decoded) {
    fields = decoded;
  }

  @Override
  public void write(DataOutput out) throws IOException {
    throw needsOwnSerDe();
  }

  @Override
  public void readFields(DataInput in) throws IOException {
    throw needsOwnSerDe();
  }

  private static IOException needsOwnSerDe() {
    return new IOException(
        "The rows of dev.forager.json.JsonInputFormat are only for dev.forager.json.JsonSerDe");
  }
}
