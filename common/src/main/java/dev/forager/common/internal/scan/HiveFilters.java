package dev.forager.common.internal.scan;

import static java.util.stream.Collectors.toList;

import dev.forager.common.internal.hive.HiveTypes;
import dev.forager.common.internal.rows.HiveValues;
import dev.forager.core.internal.scan.Comparison;
import dev.forager.core.internal.scan.Filter;
import dev.forager.core.internal.type.ColumnType;
import dev.forager.core.internal.type.ColumnType.Kind;
import java.io.Serializable;
import java.time.Instant;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.apache.hadoop.hive.ql.plan.ExprNodeColumnDesc;
import org.apache.hadoop.hive.ql.plan.ExprNodeConstantDesc;
import org.apache.hadoop.hive.ql.plan.ExprNodeDesc;
import org.apache.hadoop.hive.ql.plan.ExprNodeFieldDesc;
import org.apache.hadoop.hive.ql.plan.ExprNodeGenericFuncDesc;
import org.apache.hadoop.hive.ql.udf.UDFLike;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDFBetween;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDFBridge;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDFIn;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDFIndex;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDFOPAnd;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDFOPEqual;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDFOPEqualOrGreaterThan;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDFOPEqualOrLessThan;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDFOPGreaterThan;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDFOPLessThan;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDFOPNot;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDFOPNotEqual;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDFOPNotNull;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDFOPNull;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDFOPOr;
import org.apache.hadoop.hive.serde2.objectinspector.ConstantObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;

/** Translates as much of Hive's filters as is safe. The result passes every row that they pass. */
final class HiveFilters {
  private static final Map<Class<?>, Comparison> COMPARISONS = new HashMap<>();

  static {
    COMPARISONS.put(GenericUDFOPEqual.class, Comparison.IN);
    COMPARISONS.put(GenericUDFIn.class, Comparison.IN);
    COMPARISONS.put(GenericUDFOPNotEqual.class, Comparison.NOT_IN);
    COMPARISONS.put(GenericUDFOPLessThan.class, Comparison.LESS);
    COMPARISONS.put(GenericUDFOPEqualOrLessThan.class, Comparison.LESS_OR_EQUAL);
    COMPARISONS.put(GenericUDFOPGreaterThan.class, Comparison.GREATER);
    COMPARISONS.put(GenericUDFOPEqualOrGreaterThan.class, Comparison.GREATER_OR_EQUAL);
    COMPARISONS.put(GenericUDFOPNull.class, Comparison.IS_NULL);
    COMPARISONS.put(GenericUDFOPNotNull.class, Comparison.IS_NOT_NULL);
  }

  private HiveFilters() {}

  /** Takes null for no filter. */
  static Filter toFilter(ExprNodeDesc expression) {
    return translate(expression, false);
  }

  private static Filter translate(ExprNodeDesc expression, boolean negated) {
    if (expression instanceof ExprNodeColumnDesc) {
      return test(
          expression, Comparison.IN, Collections.singletonList(new ExprNodeConstantDesc(!negated)));
    }
    if (!(expression instanceof ExprNodeGenericFuncDesc)) {
      return Filter.ALL_ROWS;
    }
    GenericUDF udf = ((ExprNodeGenericFuncDesc) expression).getGenericUDF();
    Class<?> function = udf.getClass();
    List<ExprNodeDesc> operands = expression.getChildren();
    if (function == GenericUDFOPNot.class) {
      return translate(operands.get(0), !negated);
    }
    if (function == GenericUDFOPAnd.class || function == GenericUDFOPOr.class) {
      List<Filter> parts =
          operands.stream().map(part -> translate(part, negated)).collect(toList());
      return (function == GenericUDFOPAnd.class) != negated
          ? Filter.allOf(parts)
          : Filter.anyOf(parts);
    }
    if (function == GenericUDFBetween.class) {
      return between(operands, negated);
    }
    if (function == GenericUDFBridge.class && !negated) {
      return ((GenericUDFBridge) udf).getUdfClassName().equals(UDFLike.class.getName())
          ? ofText(operands.get(0), operands.get(1), Filter::like)
          : Filter.ALL_ROWS;
    }
    Comparison comparison = COMPARISONS.get(function);
    return comparison == null
        ? Filter.ALL_ROWS
        : compare(negated ? comparison.negated() : comparison, operands);
  }

  /** The first operand tells NOT BETWEEN from BETWEEN. */
  private static Filter between(List<ExprNodeDesc> operands, boolean negated) {
    ExprNodeDesc column = operands.get(1);
    List<ExprNodeDesc> low = operands.subList(2, 3);
    List<ExprNodeDesc> high = operands.subList(3, 4);
    return Boolean.TRUE.equals(((ExprNodeConstantDesc) operands.get(0)).getValue()) != negated
        ? Filter.anyOf(
            Arrays.asList(
                test(column, Comparison.LESS, low), test(column, Comparison.GREATER, high)))
        : Filter.allOf(
            Arrays.asList(
                test(column, Comparison.GREATER_OR_EQUAL, low),
                test(column, Comparison.LESS_OR_EQUAL, high)));
  }

  private static Filter compare(Comparison comparison, List<ExprNodeDesc> operands) {
    return operands.size() == 2 && operands.get(0) instanceof ExprNodeConstantDesc
        ? test(operands.get(1), comparison.mirrored(), operands.subList(0, 1))
        : test(operands.get(0), comparison, operands.subList(1, operands.size()));
  }

  private static Filter test(
      ExprNodeDesc subject, Comparison comparison, List<ExprNodeDesc> constants) {
    if (!(subject instanceof ExprNodeColumnDesc)) {
      return comparison == Comparison.IN
          ? Filter.anyOf(
              constants.stream()
                  .map(constant -> ofText(subject, constant, Filter::containing))
                  .collect(toList()))
          : Filter.ALL_ROWS;
    }
    ColumnType type = HiveTypes.toType(subject.getTypeInfo());
    List<Serializable> literals =
        constants.stream().map(constant -> literal(constant, type)).collect(toList());
    return literals.contains(null)
        ? Filter.ALL_ROWS
        : Filter.test(((ExprNodeColumnDesc) subject).getColumn(), comparison, literals);
  }

  /**
   * A test of a text that is a column or lies inside one, made from the column's name and a
   * constant.
   */
  private static Filter ofText(
      ExprNodeDesc subject, ExprNodeDesc constant, BiFunction<String, String, Filter> test) {
    ExprNodeDesc column = subject;
    while (column instanceof ExprNodeFieldDesc || isIndexing(column)) {
      column = column.getChildren().get(0);
    }
    ColumnType type = HiveTypes.toType(subject.getTypeInfo());
    Serializable text =
        column instanceof ExprNodeColumnDesc && type.is(Kind.STRING, Kind.VARCHAR)
            ? literal(constant, type)
            : null;
    return text instanceof String
        ? test.apply(((ExprNodeColumnDesc) column).getColumn(), (String) text)
        : Filter.ALL_ROWS;
  }

  private static boolean isIndexing(ExprNodeDesc expression) {
    return expression instanceof ExprNodeGenericFuncDesc
        && ((ExprNodeGenericFuncDesc) expression).getGenericUDF() instanceof GenericUDFIndex;
  }

  /**
   * Null for what Hive compares in a way of its own: a CHAR without its trailing spaces, and a
   * wall-clock time with an instant through the session's zone.
   */
  private static Serializable literal(ExprNodeDesc expression, ColumnType column) {
    ColumnType type = HiveTypes.toType(expression.getTypeInfo());
    if (!(expression instanceof ExprNodeConstantDesc)
        || type.isNested()
        || type.is(Kind.FOREIGN, Kind.CHAR)
        || column.is(Kind.CHAR)) {
      return null;
    }
    ConstantObjectInspector inspector =
        ((ExprNodeConstantDesc) expression).getWritableObjectInspector();
    Serializable value =
        HiveValues.toPlain(
            inspector.getWritableConstantValue(), (PrimitiveObjectInspector) inspector);
    return value instanceof Instant && !type.equals(column) ? null : value;
  }
}
