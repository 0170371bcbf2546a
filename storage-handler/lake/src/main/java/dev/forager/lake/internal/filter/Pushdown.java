package dev.forager.lake.internal.filter;

import static java.util.stream.Collectors.toList;

import dev.forager.lake.internal.type.Match;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.hadoop.hive.ql.plan.ExprNodeColumnDesc;
import org.apache.hadoop.hive.ql.plan.ExprNodeConstantDesc;
import org.apache.hadoop.hive.ql.plan.ExprNodeDesc;
import org.apache.hadoop.hive.ql.plan.ExprNodeGenericFuncDesc;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDFBetween;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDFIn;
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
import org.apache.hadoop.hive.serde2.typeinfo.PrimitiveTypeInfo;

/**
 * Translates as much of Hive's filters as is safe. The result passes every row that they pass, and
 * maybe more: Hive applies them again. Empty stands for a predicate that passes all rows.
 */
public final class Pushdown<T, P> {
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

  private final Match<T> table;
  private final Predicates<T, P> predicates;

  public Pushdown(Match<T> table, Predicates<T, P> predicates) {
    this.table = table;
    this.predicates = predicates;
  }

  /** Passes the rows that any of the filters passes; with no filter, all. */
  public Optional<P> anyOf(List<ExprNodeDesc> filters) {
    return any(filters.stream().map(filter -> translate(filter, false)).collect(toList()));
  }

  private Optional<P> translate(ExprNodeDesc expression, boolean negated) {
    if (expression instanceof ExprNodeColumnDesc) {
      return test(
          expression, Comparison.IN, Collections.singletonList(new ExprNodeConstantDesc(!negated)));
    }
    if (!(expression instanceof ExprNodeGenericFuncDesc)) {
      return Optional.empty();
    }
    Class<?> function = ((ExprNodeGenericFuncDesc) expression).getGenericUDF().getClass();
    List<ExprNodeDesc> operands = expression.getChildren();
    if (function == GenericUDFOPNot.class) {
      return translate(operands.get(0), !negated);
    }
    if (function == GenericUDFOPAnd.class || function == GenericUDFOPOr.class) {
      List<Optional<P>> parts =
          operands.stream().map(part -> translate(part, negated)).collect(toList());
      return (function == GenericUDFOPAnd.class) != negated ? all(parts) : any(parts);
    }
    if (function == GenericUDFBetween.class) {
      return between(operands, negated);
    }
    return Optional.ofNullable(COMPARISONS.get(function))
        .flatMap(comparison -> compare(negated ? comparison.negated() : comparison, operands));
  }

  /** The first operand tells NOT BETWEEN from BETWEEN. */
  private Optional<P> between(List<ExprNodeDesc> operands, boolean negated) {
    ExprNodeDesc column = operands.get(1);
    List<ExprNodeDesc> low = operands.subList(2, 3);
    List<ExprNodeDesc> high = operands.subList(3, 4);
    return Boolean.TRUE.equals(((ExprNodeConstantDesc) operands.get(0)).getValue()) != negated
        ? any(
            Arrays.asList(
                test(column, Comparison.LESS, low), test(column, Comparison.GREATER, high)))
        : all(
            Arrays.asList(
                test(column, Comparison.GREATER_OR_EQUAL, low),
                test(column, Comparison.LESS_OR_EQUAL, high)));
  }

  private Optional<P> compare(Comparison comparison, List<ExprNodeDesc> operands) {
    return operands.size() == 2 && operands.get(1) instanceof ExprNodeColumnDesc
        ? test(operands.get(1), comparison.mirrored(), operands.subList(0, 1))
        : test(operands.get(0), comparison, operands.subList(1, operands.size()));
  }

  private Optional<P> test(
      ExprNodeDesc subject, Comparison comparison, List<ExprNodeDesc> constants) {
    return column(subject)
        .flatMap(
            column -> {
              List<Serializable> literals = new ArrayList<>();
              constants.forEach(constant -> Literals.of(constant, column).ifPresent(literals::add));
              return literals.size() == constants.size()
                  ? predicates.test(column, comparison, literals)
                  : Optional.empty();
            });
  }

  private Optional<Match<T>> column(ExprNodeDesc expression) {
    if (!(expression instanceof ExprNodeColumnDesc)) {
      return Optional.empty();
    }
    return table.parts().stream()
        .filter(
            column -> column.path().equalsIgnoreCase(((ExprNodeColumnDesc) expression).getColumn()))
        .filter(column -> column.isStored() && column.declared() instanceof PrimitiveTypeInfo)
        // Statistics describe the values as they are written.
        .filter(column -> !column.stored().conversion().isPresent())
        .findFirst();
  }

  private Optional<P> all(List<Optional<P>> parts) {
    return parts.stream().filter(Optional::isPresent).map(Optional::get).reduce(predicates::and);
  }

  private Optional<P> any(List<Optional<P>> parts) {
    return parts.stream().allMatch(Optional::isPresent)
        ? parts.stream().map(Optional::get).reduce(predicates::or)
        : Optional.empty();
  }
}
