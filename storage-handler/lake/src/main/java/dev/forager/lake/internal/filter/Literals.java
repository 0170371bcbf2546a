package dev.forager.lake.internal.filter;

import dev.forager.lake.internal.type.Fit;
import dev.forager.lake.internal.type.Match;
import dev.forager.lake.internal.type.PlainValues;
import java.io.Serializable;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Optional;
import org.apache.hadoop.hive.ql.plan.ExprNodeConstantDesc;
import org.apache.hadoop.hive.ql.plan.ExprNodeDesc;
import org.apache.hadoop.hive.serde2.objectinspector.ConstantObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.CharTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.DecimalTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.PrimitiveTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;

/** Decides which constants compare with stored values just as they do with the declared ones. */
final class Literals {
  private Literals() {}

  /**
   * The constant as a value of the stored type. FLOAT and DOUBLE are left to Hive, since file
   * statistics disagree on NaN and -0, and so is CHAR, which ignores trailing spaces.
   */
  static Optional<Serializable> of(ExprNodeDesc expression, Match<?> column) {
    if (!(expression instanceof ExprNodeConstantDesc)
        || !(expression.getTypeInfo() instanceof PrimitiveTypeInfo)
        || expression.getTypeInfo() instanceof CharTypeInfo) {
      return Optional.empty();
    }
    ConstantObjectInspector inspector =
        ((ExprNodeConstantDesc) expression).getWritableObjectInspector();
    PrimitiveTypeInfo declared = (PrimitiveTypeInfo) column.declared();
    PrimitiveTypeInfo stored = column.stored().primitive();
    return Optional.ofNullable(
            PlainValues.of(
                inspector.getWritableConstantValue(), (PrimitiveObjectInspector) inspector))
        .filter(value -> fits(value, declared) && fits(value, stored))
        .filter(
            value -> !(value instanceof Instant) || isSameKind(expression.getTypeInfo(), declared))
        .filter(value -> !(declared instanceof CharTypeInfo))
        .map(value -> stored instanceof DecimalTypeInfo ? toScale(value, stored) : value);
  }

  private static boolean isSameKind(TypeInfo constant, PrimitiveTypeInfo column) {
    return ((PrimitiveTypeInfo) constant).getPrimitiveCategory() == column.getPrimitiveCategory();
  }

  private static boolean fits(Serializable value, PrimitiveTypeInfo type) {
    switch (type.getPrimitiveCategory()) {
      case BOOLEAN:
        return value instanceof Boolean;
      case BYTE:
      case SHORT:
      case INT:
      case LONG:
        return value instanceof Long
            && (Long) value <= Fit.max(type)
            && (Long) value >= -Fit.max(type) - 1;
      case DECIMAL:
        return (value instanceof Long || value instanceof BigDecimal)
            && fitsDecimal(new BigDecimal(value.toString()), (DecimalTypeInfo) type);
      case CHAR:
      case VARCHAR:
      case STRING:
        // From the surrogates on, UTF-8 and UTF-16 sort differently, and libraries use both.
        return value instanceof String
            && ((String) value).chars().allMatch(unit -> unit < Character.MIN_SURROGATE);
      case DATE:
        return value instanceof LocalDate;
      case TIMESTAMP:
      case TIMESTAMPLOCALTZ:
        return value instanceof Instant;
      default:
        return false;
    }
  }

  private static boolean fitsDecimal(BigDecimal value, DecimalTypeInfo type) {
    return value.stripTrailingZeros().scale() <= type.scale()
        && toScale(value, type).precision() <= type.precision();
  }

  private static BigDecimal toScale(Serializable number, PrimitiveTypeInfo decimal) {
    return new BigDecimal(number.toString())
        .setScale(((DecimalTypeInfo) decimal).scale(), RoundingMode.UNNECESSARY);
  }
}
