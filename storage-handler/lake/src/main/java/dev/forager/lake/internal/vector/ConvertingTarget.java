package dev.forager.lake.internal.vector;

import java.io.Serializable;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.function.UnaryOperator;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;

/** Passes each primitive value through a function on its way to another target. */
final class ConvertingTarget extends Target {
  private final Target converted;
  private final UnaryOperator<Serializable> function;

  ConvertingTarget(
      String path, TypeInfo type, Target converted, UnaryOperator<Serializable> function) {
    super(path, type, converted.vector);
    this.converted = converted;
    this.function = function;
  }

  private void convert(int row, Serializable value) {
    converted.set(row, function.apply(value));
  }

  @Override
  public void setLong(int row, long value) {
    convert(row, value);
  }

  @Override
  public void setDate(int row, int epochDay) {
    convert(row, LocalDate.ofEpochDay(epochDay));
  }

  @Override
  public void setDouble(int row, double value) {
    convert(row, value);
  }

  @Override
  public void setDecimal(int row, BigDecimal value) {
    convert(row, value);
  }

  @Override
  public void setBytes(int row, byte[] bytes, int from, int length) {
    convert(row, Arrays.copyOfRange(bytes, from, from + length));
  }

  @Override
  public void setTimestamp(int row, long epochSecond, int nanos) {
    convert(row, Instant.ofEpochSecond(epochSecond, nanos));
  }

  @Override
  Object getPresent(int row) {
    return converted.getPresent(row);
  }
}
