package dev.forager.json.internal.hive;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.FileSplit;

/**
 * A split of a file that a glob has matched. Hive finds a split's table among the parents of its
 * path, so it is shown a path below the plan's input.
 */
public final class GlobSplit extends WeighedSplit {
  /** Hive compares paths by their URIs, and gives their text as {@code INPUT__FILE__NAME}. */
  private static final class PathBelowInput extends Path {
    private static final long serialVersionUID = 1L;

    private final String file;

    PathBelowInput(String input, Path file) {
      super(input + file.toUri().getPath());
      this.file = file.toString();
    }

    @Override
    public String toString() {
      return file;
    }
  }

  private String input;

  /** For Hadoop, which then reads the fields. */
  public GlobSplit() {}

  public GlobSplit(Path input, FileSplit split) throws IOException {
    super(split);
    this.input = input.toString();
  }

  /** Where the bytes of any split lie. */
  public static Path fileOf(FileSplit split) {
    return split instanceof GlobSplit ? ((GlobSplit) split).file() : split.getPath();
  }

  private Path file() {
    return super.getPath();
  }

  @Override
  public Path getPath() {
    return new PathBelowInput(input, file());
  }

  @Override
  public void write(DataOutput out) throws IOException {
    super.write(out);
    Text.writeString(out, input);
  }

  @Override
  public void readFields(DataInput in) throws IOException {
    super.readFields(in);
    input = Text.readString(in);
  }
}
