package dev.forager.json.internal.infer;

import dev.forager.core.internal.type.ColumnType;
import dev.forager.core.internal.type.ColumnType.Kind;
import java.math.BigDecimal;
import java.math.BigInteger;

/** Finds a type that holds every digit of the numbers that have been seen. */
final class ObservedNumbers {

  /** Programs print a double with at most so many. */
  private static final int DOUBLE_DIGITS = 17;

  private boolean fitLong = true;
  private boolean fitDouble = true;
  private boolean fitDecimal = true;
  private long wholeDigits;
  private long scale;

  void add(String text) {
    boolean isInteger = text.chars().allMatch(sign -> sign == '-' || Character.isDigit(sign));
    fitLong &= isInteger && new BigInteger(text).bitLength() < Long.SIZE;
    try {
      BigDecimal number = new BigDecimal(text).stripTrailingZeros();
      wholeDigits = Math.max(wholeDigits, (long) number.precision() - number.scale());
      scale = Math.max(scale, number.scale());
      fitDouble = fitDouble && fitsDouble(number, isInteger);
    } catch (NumberFormatException | ArithmeticException e) {
      fitDecimal = false;
      fitDouble &= text.equals("NaN") || text.endsWith("Infinity");
    }
  }

  private static boolean fitsDouble(BigDecimal number, boolean isInteger) {
    double rounded = number.doubleValue();
    return Double.isFinite(rounded)
        && (rounded != 0 || number.signum() == 0)
        && (isInteger
            ? new BigDecimal(rounded).compareTo(number) == 0
            : number.precision() <= DOUBLE_DIGITS);
  }

  void addAll(ObservedNumbers other) {
    fitLong &= other.fitLong;
    fitDouble &= other.fitDouble;
    fitDecimal &= other.fitDecimal;
    wholeDigits = Math.max(wholeDigits, other.wholeDigits);
    scale = Math.max(scale, other.scale);
  }

  /** As wide as its family allows, since the sample may lack the largest values. */
  ColumnType type() {
    if (fitLong) {
      return ColumnType.of(Kind.BIGINT);
    }
    if (fitDouble) {
      return ColumnType.of(Kind.DOUBLE);
    }
    return fitDecimal && wholeDigits + scale <= ColumnType.MAX_PRECISION
        ? ColumnType.decimal(ColumnType.MAX_PRECISION, (int) scale)
        : ColumnType.of(Kind.STRING);
  }
}
