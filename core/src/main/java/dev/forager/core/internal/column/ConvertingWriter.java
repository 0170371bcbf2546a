package dev.forager.core.internal.column;

import dev.forager.core.internal.bytes.ByteBuilder;
import java.io.Serializable;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.function.ObjIntConsumer;

/** Hands each value on as one of the {@link PlainValues}, in place of storing it. */
final class ConvertingWriter extends ColumnWriter {
  private final ObjIntConsumer<Serializable> next;

  ConvertingWriter(
      String path, Column column, ByteBuilder heap, ObjIntConsumer<Serializable> next) {
    super(path, column, heap);
    this.next = next;
  }

  @Override
  public void setLong(int row, long value) {
    next.accept(value, row);
  }

  @Override
  public void setDate(int row, int epochDay) {
    next.accept(LocalDate.ofEpochDay(epochDay), row);
  }

  @Override
  public void setDouble(int row, double value) {
    next.accept(value, row);
  }

  @Override
  public void setDecimal(int row, BigDecimal value) {
    next.accept(value, row);
  }

  @Override
  public void shareBytes(int row, byte[] bytes, int from, int length) {
    next.accept(Arrays.copyOfRange(bytes, from, from + length), row);
  }

  @Override
  public void setTimestamp(int row, long epochSecond, int nanos) {
    next.accept(Instant.ofEpochSecond(epochSecond, nanos), row);
  }
}
