package dev.forager.lake.internal.vector;

import org.apache.hadoop.hive.ql.exec.vector.DoubleColumnVector;
import org.apache.hadoop.hive.serde2.io.DoubleWritable;
import org.apache.hadoop.hive.serde2.typeinfo.PrimitiveTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;
import org.apache.hadoop.io.FloatWritable;
import org.apache.hadoop.io.Writable;

final class DoubleTarget extends Target {
  private final DoubleColumnVector doubles;
  private final boolean single;

  DoubleTarget(String path, PrimitiveTypeInfo type) {
    super(path, type, new DoubleColumnVector());
    doubles = (DoubleColumnVector) vector;
    single = type.equals(TypeInfoFactory.floatTypeInfo);
  }

  @Override
  public void setLong(int row, long value) {
    setDouble(row, (double) value);
  }

  @Override
  public void setDouble(int row, double value) {
    doubles.vector[row] = value;
    doubles.isNull[row] = false;
  }

  @Override
  Writable getPresent(int row) {
    double value = doubles.vector[row];
    return single ? new FloatWritable((float) value) : new DoubleWritable(value);
  }
}
