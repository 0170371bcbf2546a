package dev.forager.lake.internal.read;

import dev.forager.lake.internal.JavaSerialization;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.io.Serializable;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.FileSplit;

/**
 * A piece of a lake table. Its path is the folder that Hive knows, and the format says the rest.
 */
public final class LakeSplit extends FileSplit {
  private byte[] content = new byte[0];

  /** For Hadoop, which then reads the fields. */
  public LakeSplit() {}

  /** The index tells the splits of a folder apart, and the bytes are their weight. */
  public LakeSplit(Path folder, int index, long bytes, Serializable content) {
    super(folder, index, bytes, new String[0]);
    this.content = JavaSerialization.toBytes(content);
  }

  public <C extends Serializable> C content(Class<C> type) {
    return JavaSerialization.fromBytes(content, type);
  }

  @Override
  public void write(DataOutput out) throws IOException {
    super.write(out);
    out.writeInt(content.length);
    out.write(content);
  }

  @Override
  public void readFields(DataInput in) throws IOException {
    super.readFields(in);
    content = new byte[in.readInt()];
    in.readFully(content);
  }
}
