package dev.forager.common.internal.hive;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.io.Writable;

/** Carries a row from a reader, which has decoded it, to its SerDe. */
public final class DecodedRow implements Writable {
  private List<?> fields;

  public List<?> fields() {
    return fields;
  }

  public void set(List<?> decoded) {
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
        "The rows of a Forager InputFormat are only for the SerDe of the same format"
            + (HiveVersion.V3_0.isRunning()
                ? ", so Presto cannot hold them back for skip.footer.line.count"
                : ""));
  }
}
