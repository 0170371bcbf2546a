package dev.forager.lake.internal.type;

import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector.PrimitiveCategory;
import org.apache.hadoop.hive.serde2.typeinfo.BaseCharTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.CharTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.DecimalTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.HiveDecimalUtils;
import org.apache.hadoop.hive.serde2.typeinfo.PrimitiveTypeInfo;

/** How the values of a stored type go into a declared one. */
public enum Fit {
  EXACT,

  /** Every value has a place, but not every declared value could be stored. */
  WIDER,

  /** An integer or a string that is too long has no place. */
  NARROWER,

  NONE;

  private static final int DATE_LENGTH = "2000-01-01".length();

  static Fit of(PrimitiveTypeInfo stored, PrimitiveTypeInfo declared) {
    PrimitiveCategory from = stored.getPrimitiveCategory();
    PrimitiveCategory to = declared.getPrimitiveCategory();
    if (from == PrimitiveCategory.TIMESTAMPLOCALTZ) {
      return to == from || to == PrimitiveCategory.TIMESTAMP ? EXACT : NONE;
    }
    if (stored.equals(declared)) {
      return EXACT;
    }
    switch (from) {
      case BYTE:
      case SHORT:
      case INT:
      case LONG:
        return ofInteger(HiveDecimalUtils.getPrecisionForType(stored), declared);
      case FLOAT:
        return widerIf(to == PrimitiveCategory.DOUBLE);
      case DECIMAL:
        DecimalTypeInfo decimal = (DecimalTypeInfo) stored;
        return widerIf(
            holdsDecimal(declared, decimal.precision() - decimal.scale(), decimal.scale()));
      case DATE:
        return widerIf(length(declared) >= DATE_LENGTH);
      case CHAR:
      case VARCHAR:
      case STRING:
        return ofText(stored, declared);
      default:
        return NONE;
    }
  }

  private static Fit ofInteger(int digits, PrimitiveTypeInfo declared) {
    switch (declared.getPrimitiveCategory()) {
      case BYTE:
      case SHORT:
      case INT:
      case LONG:
        return HiveDecimalUtils.getPrecisionForType(declared) > digits ? WIDER : NARROWER;
      case FLOAT:
      case DOUBLE:
        return widerIf(HiveDecimalUtils.getPrecisionForType(declared) >= digits);
      default:
        return widerIf(holdsDecimal(declared, digits, 0));
    }
  }

  private static boolean holdsDecimal(PrimitiveTypeInfo declared, int wholeDigits, int scale) {
    if (declared instanceof DecimalTypeInfo) {
      DecimalTypeInfo decimal = (DecimalTypeInfo) declared;
      return decimal.scale() >= scale && decimal.precision() - decimal.scale() >= wholeDigits;
    }
    int signAndPoint = scale > 0 ? 2 : 1;
    return length(declared) >= Math.max(wholeDigits, 1) + scale + signAndPoint;
  }

  private static Fit ofText(PrimitiveTypeInfo stored, PrimitiveTypeInfo declared) {
    if (length(declared) == 0) {
      return NONE;
    }
    boolean dropsSpaces = declared instanceof CharTypeInfo && !(stored instanceof CharTypeInfo);
    return length(declared) >= length(stored) && !dropsSpaces ? WIDER : NARROWER;
  }

  /** The most characters that a type holds; none if it is no text. */
  public static int length(PrimitiveTypeInfo type) {
    if (type instanceof BaseCharTypeInfo) {
      return ((BaseCharTypeInfo) type).getLength();
    }
    return type.getPrimitiveCategory() == PrimitiveCategory.STRING ? Integer.MAX_VALUE : 0;
  }

  /** The largest value of an integer type. */
  public static long max(PrimitiveTypeInfo type) {
    switch (type.getPrimitiveCategory()) {
      case BYTE:
        return Byte.MAX_VALUE;
      case SHORT:
        return Short.MAX_VALUE;
      case INT:
        return Integer.MAX_VALUE;
      default:
        return Long.MAX_VALUE;
    }
  }

  private static Fit widerIf(boolean fits) {
    return fits ? WIDER : NONE;
  }
}
