package dev.forager.lake.internal.type;

import dev.forager.core.internal.type.ColumnType;
import dev.forager.core.internal.type.ColumnType.Kind;

/**
 * How the values of a stored type go into a declared one. The parts of nested types are weighed
 * apart.
 */
public enum TypeCompatibility {
  EXACT,
  /** Every value has a place, but not every declared value could be stored. */
  WIDER,
  /** An integer or a string that is too long has no place. */
  NARROWER,
  NONE;

  private static final int DATE_LENGTH = "2000-01-01".length();
  private static final int FLOAT_DIGITS = 7;
  private static final int DOUBLE_DIGITS = 15;

  static TypeCompatibility of(ColumnType stored, ColumnType declared) {
    if (stored.is(Kind.FOREIGN)) {
      return NONE;
    }
    if (stored.isNested() ? declared.is(stored.kind()) : stored.equals(declared)) {
      return EXACT;
    }
    if (stored.isInteger()) {
      return ofInteger(digits(stored), declared);
    }
    if (stored.isText() && declared.isText()) {
      boolean dropsSpaces = declared.is(Kind.CHAR) && !stored.is(Kind.CHAR);
      return declared.length() >= stored.length() && !dropsSpaces ? WIDER : NARROWER;
    }
    switch (stored.kind()) {
      case TIMESTAMP_WITH_LOCAL_TIME_ZONE:
        return declared.is(Kind.TIMESTAMP) ? EXACT : NONE;
      case FLOAT:
        return widerIf(declared.is(Kind.DOUBLE));
      case DECIMAL:
        return widerIf(holdsDecimal(declared, stored.precision() - stored.scale(), stored.scale()));
      case DATE:
        return widerIf(declared.isText() && declared.length() >= DATE_LENGTH);
      default:
        return NONE;
    }
  }

  private static TypeCompatibility ofInteger(int digits, ColumnType declared) {
    if (declared.isInteger()) {
      return digits(declared) > digits ? WIDER : NARROWER;
    }
    return widerIf(
        declared.is(Kind.FLOAT, Kind.DOUBLE)
            ? digits <= (declared.is(Kind.FLOAT) ? FLOAT_DIGITS : DOUBLE_DIGITS)
            : holdsDecimal(declared, digits, 0));
  }

  private static int digits(ColumnType integer) {
    return Long.toString(integer.maxValue()).length();
  }

  private static boolean holdsDecimal(ColumnType declared, int wholeDigits, int scale) {
    if (declared.is(Kind.DECIMAL)) {
      return declared.scale() >= scale && declared.precision() - declared.scale() >= wholeDigits;
    }
    int signAndPoint = scale > 0 ? 2 : 1;
    return declared.isText()
        && declared.length() >= Math.max(wholeDigits, 1) + scale + signAndPoint;
  }

  private static TypeCompatibility widerIf(boolean fits) {
    return fits ? WIDER : NONE;
  }
}
