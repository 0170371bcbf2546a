package dev.forager.lake.internal.vector;

import java.math.BigDecimal;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.ql.exec.vector.DecimalColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedBatchUtil;
import org.apache.hadoop.hive.serde2.typeinfo.DecimalTypeInfo;
import org.apache.hadoop.io.Writable;

final class DecimalTarget extends Target {
  private final DecimalColumnVector decimals;

  DecimalTarget(String path, DecimalTypeInfo type) {
    super(path, type, VectorizedBatchUtil.createColumnVector(type));
    decimals = (DecimalColumnVector) vector;
  }

  @Override
  public void setLong(int row, long value) {
    setDecimal(row, BigDecimal.valueOf(value));
  }

  @Override
  public void setDecimal(int row, BigDecimal value) {
    decimals.isNull[row] = false;
    decimals.set(row, HiveDecimal.create(value));
    if (decimals.isNull[row]) {
      throw misfit(value);
    }
  }

  @Override
  Writable getPresent(int row) {
    return decimals.vector[row];
  }
}
