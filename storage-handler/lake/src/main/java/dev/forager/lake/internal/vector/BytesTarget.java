package dev.forager.lake.internal.vector;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.forager.lake.internal.type.Fit;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.Arrays;
import org.apache.hadoop.hive.common.type.HiveChar;
import org.apache.hadoop.hive.common.type.HiveVarchar;
import org.apache.hadoop.hive.ql.exec.vector.BytesColumnVector;
import org.apache.hadoop.hive.serde2.io.HiveCharWritable;
import org.apache.hadoop.hive.serde2.io.HiveVarcharWritable;
import org.apache.hadoop.hive.serde2.typeinfo.BaseCharTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.CharTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.PrimitiveTypeInfo;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;

final class BytesTarget extends Target {
  private final PrimitiveTypeInfo type;
  private final BytesColumnVector bytes;
  private final int maxCharacters;
  private final boolean isPadded;

  BytesTarget(String path, PrimitiveTypeInfo type) {
    super(path, type, new BytesColumnVector());
    this.type = type;
    bytes = (BytesColumnVector) vector;
    maxCharacters = type instanceof BaseCharTypeInfo ? Fit.length(type) : Integer.MAX_VALUE;
    isPadded = type instanceof CharTypeInfo;
  }

  @Override
  public void setLong(int row, long value) {
    setText(row, Long.toString(value));
  }

  @Override
  public void setDate(int row, int epochDay) {
    setText(row, LocalDate.ofEpochDay(epochDay).toString());
  }

  @Override
  public void setDecimal(int row, BigDecimal value) {
    setText(row, value.toPlainString());
  }

  @Override
  public void setBytes(int row, byte[] source, int from, int length) {
    bytes.setVal(row, source, from, checkedLength(source, from, length));
    bytes.isNull[row] = false;
  }

  @Override
  public void shareBytes(int row, byte[] source, int from, int length) {
    bytes.setRef(row, source, from, checkedLength(source, from, length));
    bytes.isNull[row] = false;
  }

  /** Without a CHAR's padding. */
  private int checkedLength(byte[] source, int from, int length) {
    int kept = length;
    while (isPadded && kept > 0 && source[from + kept - 1] == ' ') {
      kept--;
    }
    if (kept > maxCharacters && characters(source, from, kept) > maxCharacters) {
      throw misfit("of " + characters(source, from, kept) + " characters");
    }
    return kept;
  }

  private static int characters(byte[] utf8, int from, int length) {
    int count = 0;
    for (int i = from; i < from + length; i++) {
      count += (utf8[i] & 0xC0) == 0x80 ? 0 : 1;
    }
    return count;
  }

  @Override
  Writable getPresent(int row) {
    byte[] value =
        Arrays.copyOfRange(
            bytes.vector[row], bytes.start[row], bytes.start[row] + bytes.length[row]);
    switch (type.getPrimitiveCategory()) {
      case BINARY:
        return new BytesWritable(value);
      case CHAR:
        return new HiveCharWritable(new HiveChar(new String(value, UTF_8), maxCharacters));
      case VARCHAR:
        return new HiveVarcharWritable(new HiveVarchar(new String(value, UTF_8), maxCharacters));
      default:
        return new Text(value);
    }
  }
}
