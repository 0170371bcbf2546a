package dev.forager.lake.internal.vector;

import dev.forager.lake.internal.type.Fit;
import org.apache.hadoop.hive.ql.exec.vector.LongColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedBatchUtil;
import org.apache.hadoop.hive.serde2.io.ByteWritable;
import org.apache.hadoop.hive.serde2.io.DateWritableV2;
import org.apache.hadoop.hive.serde2.io.ShortWritable;
import org.apache.hadoop.hive.serde2.typeinfo.PrimitiveTypeInfo;
import org.apache.hadoop.io.BooleanWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Writable;

final class LongTarget extends Target {
  private final PrimitiveTypeInfo type;
  private final LongColumnVector longs;
  private final long max;

  LongTarget(String path, PrimitiveTypeInfo type) {
    super(path, type, VectorizedBatchUtil.createColumnVector(type));
    this.type = type;
    longs = (LongColumnVector) vector;
    max = Fit.max(type);
  }

  @Override
  public void setLong(int row, long value) {
    if (value > max || value < -max - 1) {
      throw misfit(value);
    }
    longs.vector[row] = value;
    longs.isNull[row] = false;
  }

  @Override
  public void setDate(int row, int epochDay) {
    setLong(row, epochDay);
  }

  @Override
  Writable getPresent(int row) {
    long value = longs.vector[row];
    switch (type.getPrimitiveCategory()) {
      case BOOLEAN:
        return new BooleanWritable(value != 0);
      case BYTE:
        return new ByteWritable((byte) value);
      case SHORT:
        return new ShortWritable((short) value);
      case INT:
        return new IntWritable((int) value);
      case DATE:
        return new DateWritableV2((int) value);
      default:
        return new LongWritable(value);
    }
  }
}
