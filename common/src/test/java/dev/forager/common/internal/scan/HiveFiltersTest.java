package dev.forager.common.internal.scan;

import static org.quicktheories.QuickTheory.qt;
import static org.quicktheories.generators.SourceDSL.arbitrary;
import static org.quicktheories.generators.SourceDSL.integers;
import static org.quicktheories.generators.SourceDSL.longs;

import dev.forager.core.internal.scan.Comparison;
import dev.forager.core.internal.scan.Filter;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import org.apache.hadoop.hive.ql.exec.ExprNodeEvaluator;
import org.apache.hadoop.hive.ql.exec.ExprNodeEvaluatorFactory;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.plan.ExprNodeColumnDesc;
import org.apache.hadoop.hive.ql.plan.ExprNodeConstantDesc;
import org.apache.hadoop.hive.ql.plan.ExprNodeDesc;
import org.apache.hadoop.hive.ql.plan.ExprNodeGenericFuncDesc;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDFBetween;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDFIn;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDFOPAnd;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDFOPEqual;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDFOPEqualOrGreaterThan;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDFOPEqualOrLessThan;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDFOPGreaterThan;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDFOPLessThan;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDFOPNegative;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDFOPNot;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDFOPNotEqual;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDFOPNull;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDFOPOr;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;
import org.junit.Test;
import org.quicktheories.core.Gen;

/** A translated filter against Hive's own evaluation of the expression. */
public class HiveFiltersTest {
  private static final ExprNodeDesc COLUMN =
      new ExprNodeColumnDesc(TypeInfoFactory.longTypeInfo, "n", "t", false);

  private static ExprNodeDesc call(GenericUDF function, ExprNodeDesc... operands) {
    return new ExprNodeGenericFuncDesc(
        TypeInfoFactory.booleanTypeInfo, function, new ArrayList<>(List.of(operands)));
  }

  private static Gen<ExprNodeDesc> expressions(int depth, Gen<ExprNodeDesc> subjects) {
    Gen<ExprNodeDesc> constants =
        longs().between(0, 4).map(value -> new ExprNodeConstantDesc(value));
    Gen<ExprNodeDesc> tests =
        integers()
            .between(0, 9)
            .zip(
                subjects,
                constants,
                constants,
                (kind, subject, first, second) ->
                    switch (kind) {
                      case 0 -> call(new GenericUDFOPEqual(), subject, first);
                      case 1 -> call(new GenericUDFOPNotEqual(), subject, first);
                      case 2 -> call(new GenericUDFOPLessThan(), first, subject);
                      case 3 -> call(new GenericUDFOPEqualOrLessThan(), subject, first);
                      case 4 -> call(new GenericUDFOPGreaterThan(), subject, first);
                      case 5 -> call(new GenericUDFOPEqualOrGreaterThan(), first, subject);
                      case 6 -> call(new GenericUDFIn(), subject, first, second);
                      case 7 -> call(new GenericUDFOPNull(), subject);
                      default ->
                          call(
                              new GenericUDFBetween(),
                              new ExprNodeConstantDesc(kind == 8),
                              subject,
                              first,
                              second);
                    });
    if (depth == 0) {
      return tests;
    }
    Gen<ExprNodeDesc> parts = expressions(depth - 1, subjects);
    return tests.mix(
        integers()
            .between(0, 2)
            .zip(
                parts,
                parts,
                (kind, left, right) ->
                    kind == 0
                        ? call(new GenericUDFOPNot(), left)
                        : call(
                            kind == 1 ? new GenericUDFOPAnd() : new GenericUDFOPOr(), left, right)),
        70);
  }

  private static boolean hivePasses(ExprNodeDesc expression, Long value) {
    try {
      ExprNodeEvaluator<?> evaluator = ExprNodeEvaluatorFactory.get(expression);
      evaluator.initialize(
          ObjectInspectorFactory.getStandardStructObjectInspector(
              List.of("n"), List.of(PrimitiveObjectInspectorFactory.javaLongObjectInspector)));
      return String.valueOf(evaluator.evaluate(Arrays.asList(value))).equals("true");
    } catch (HiveException e) {
      throw new AssertionError(e);
    }
  }

  private static boolean filterPasses(ExprNodeDesc expression, Long value) {
    return HiveFilters.toFilter(expression)
        .translate(
            new Filter.Translator<Boolean>() {
              @Override
              public Optional<Boolean> test(
                  String column, Comparison comparison, List<Serializable> literals) {
                return Optional.of(
                    value == null
                        ? comparison == Comparison.IS_NULL
                        : switch (comparison) {
                          case IN -> literals.contains(value);
                          case NOT_IN -> !literals.contains(value);
                          case LESS -> value < (Long) literals.get(0);
                          case LESS_OR_EQUAL -> value <= (Long) literals.get(0);
                          case GREATER -> value > (Long) literals.get(0);
                          case GREATER_OR_EQUAL -> value >= (Long) literals.get(0);
                          case IS_NULL -> false;
                          case IS_NOT_NULL -> true;
                        });
              }

              @Override
              public Boolean and(Boolean left, Boolean right) {
                return left && right;
              }

              @Override
              public Boolean or(Boolean left, Boolean right) {
                return left || right;
              }
            })
        .orElse(true);
  }

  private static void forAllRows(Gen<ExprNodeDesc> subjects, BiPredicate<Boolean, Boolean> agree) {
    qt().withFixedSeed(20_261_228)
        .withExamples(300)
        .forAll(expressions(3, subjects).describedAs(ExprNodeDesc::getExprString))
        .check(
            expression ->
                Stream.of(null, 0L, 1L, 2L, 3L, 4L)
                    .allMatch(
                        value ->
                            agree.test(
                                hivePasses(expression, value), filterPasses(expression, value))));
  }

  @Test
  public void testsOfAColumnPassTheSameRows() {
    forAllRows(arbitrary().constant(COLUMN), Boolean::equals);
  }

  @Test
  public void whatIsNotUnderstoodLosesNoRow() {
    ExprNodeDesc negated =
        new ExprNodeGenericFuncDesc(
            TypeInfoFactory.longTypeInfo, new GenericUDFOPNegative(), List.of(COLUMN));
    forAllRows(arbitrary().pick(COLUMN, negated), (hive, filter) -> filter || !hive);
  }
}
