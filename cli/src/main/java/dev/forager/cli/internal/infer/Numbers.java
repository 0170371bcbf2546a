package dev.forager.cli.internal.infer;

import java.math.BigDecimal;
import java.math.BigInteger;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;

/** Finds a type that holds every digit of the numbers that have been seen. */
final class Numbers {
  private static final int DECIMAL_DIGITS = 38;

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

  void addAll(Numbers other) {
    fitLong &= other.fitLong;
    fitDouble &= other.fitDouble;
    fitDecimal &= other.fitDecimal;
    wholeDigits = Math.max(wholeDigits, other.wholeDigits);
    scale = Math.max(scale, other.scale);
  }

  /** As wide as its family allows, since the sample may lack the largest values. */
  TypeInfo type() {
    if (fitLong) {
      return TypeInfoFactory.longTypeInfo;
    }
    if (fitDouble) {
      return TypeInfoFactory.doubleTypeInfo;
    }
    return fitDecimal && wholeDigits + scale <= DECIMAL_DIGITS
        ? TypeInfoFactory.getDecimalTypeInfo(DECIMAL_DIGITS, (int) scale)
        : TypeInfoFactory.stringTypeInfo;
  }
}
