package dev.forager.json.internal.hive;

import dev.forager.core.internal.codec.Codec;
import java.io.IOException;
import org.apache.hadoop.hive.ql.io.ColumnarSplit;
import org.apache.hadoop.mapred.FileSplit;

/**
 * Tells Tez how much work a split is. Tez groups splits into tasks by their size, with limits that
 * suit ORC, which holds the same rows in about a twelfth of the bytes.
 */
public class WeighedSplit extends FileSplit implements ColumnarSplit {
  private static final int TEXT_BYTES_FOR_ONE_OF_ORC = 12;

  /** Opening a file takes about as long as reading this much of ORC. */
  private static final int WEIGHT_OF_OPENING = 32 << 10;

  /** For Hadoop, which then reads the fields. */
  public WeighedSplit() {}

  public WeighedSplit(FileSplit split) throws IOException {
    super(split.getPath(), split.getStart(), split.getLength(), split.getLocations());
  }

  @Override
  public long getColumnarProjectionSize() {
    boolean isCompressed = Codec.ofFileName(getPath().getName()).isPresent();
    return WEIGHT_OF_OPENING + getLength() / (isCompressed ? 1 : TEXT_BYTES_FOR_ONE_OF_ORC);
  }
}
