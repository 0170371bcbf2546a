package dev.forager.core.internal.column;

import java.io.Serializable;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Optional;

/**
 * Single values as the JDK's: a Boolean, Long, Float, Double, BigDecimal, String, byte[], LocalDate
 * or Instant. A TIMESTAMP is taken to be in UTC, and a CHAR has no padding.
 */
public final class PlainValues {
  private PlainValues() {}

  /** The value in a row that is not NULL, of a column that is not nested. */
  public static Serializable at(Column column, int row) {
    switch (column.type().kind()) {
      case BOOLEAN:
        return ((LongColumn) column).values[row] != 0;
      case DATE:
        return LocalDate.ofEpochDay(((LongColumn) column).values[row]);
      case FLOAT:
        return (float) ((DoubleColumn) column).values[row];
      case DOUBLE:
        return ((DoubleColumn) column).values[row];
      case DECIMAL:
        return decimalAt(column, row);
      case STRING:
      case VARCHAR:
      case CHAR:
        return ((BytesColumn) column).text(row);
      case BINARY:
        return ((BytesColumn) column).copy(row);
      case TIMESTAMP:
      case TIMESTAMP_WITH_LOCAL_TIME_ZONE:
        TimestampColumn times = (TimestampColumn) column;
        return Instant.ofEpochSecond(times.epochSecond(row), times.nanos[row]);
      default:
        return ((LongColumn) column).values[row];
    }
  }

  public static BigDecimal decimalAt(Column column, int row) {
    if (column instanceof LongColumn) {
      return BigDecimal.valueOf(((LongColumn) column).values[row], column.type().scale());
    }
    String unscaled = ((BytesColumn) column).text(row);
    // Zero may be a sign alone.
    return new BigDecimal(
        unscaled.length() == 1 ? BigInteger.ZERO : new BigInteger(unscaled), column.type().scale());
  }

  /** Empty if the time is no whole number of the units, or too many for a long. */
  public static Optional<Long> inUnits(Instant time, long unitsPerSecond) {
    long nanosPerUnit = 1_000_000_000 / unitsPerSecond;
    return time.getNano() % nanosPerUnit != 0
            || Math.abs(time.getEpochSecond()) >= Long.MAX_VALUE / unitsPerSecond
        ? Optional.empty()
        : Optional.of(time.getEpochSecond() * unitsPerSecond + time.getNano() / nanosPerUnit);
  }
}
