package dev.forager.common.internal.scan;

import java.util.Collections;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.ql.exec.ExprNodeEvaluator;
import org.apache.hadoop.hive.ql.exec.ExprNodeEvaluatorFactory;
import org.apache.hadoop.hive.ql.exec.FunctionRegistry;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.metadata.VirtualColumn;
import org.apache.hadoop.hive.ql.plan.ExprNodeColumnDesc;
import org.apache.hadoop.hive.ql.plan.ExprNodeConstantDesc;
import org.apache.hadoop.hive.ql.plan.ExprNodeDesc;
import org.apache.hadoop.hive.ql.plan.ExprNodeGenericFuncDesc;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.io.Text;

/** Has Hive evaluate the parts of a filter that depend on {@code INPUT__FILE__NAME} alone. */
final class FileNameFilter {
  static final String COLUMN = "INPUT__FILE__NAME";

  private final String file;
  private final Configuration job;

  FileNameFilter(String file, Configuration job) {
    this.file = file;
    this.job = job;
  }

  /** False only if no row of the file can pass. */
  boolean mayPass(ExprNodeDesc filter) {
    if (FunctionRegistry.isOpAnd(filter)) {
      return filter.getChildren().stream().allMatch(this::mayPass);
    }
    if (FunctionRegistry.isOpOr(filter)) {
      return filter.getChildren().stream().anyMatch(this::mayPass);
    }
    return !needsOnlyTheName(filter) || filter.getCols().isEmpty() || evaluate(filter);
  }

  private static boolean needsOnlyTheName(ExprNodeDesc expression) {
    if (expression instanceof ExprNodeColumnDesc) {
      return ((ExprNodeColumnDesc) expression).getColumn().equals(COLUMN);
    }
    if (expression instanceof ExprNodeGenericFuncDesc) {
      return FunctionRegistry.isDeterministic(
              ((ExprNodeGenericFuncDesc) expression).getGenericUDF())
          && expression.getChildren().stream().allMatch(FileNameFilter::needsOnlyTheName);
    }
    return expression instanceof ExprNodeConstantDesc;
  }

  private boolean evaluate(ExprNodeDesc test) {
    List<Text> row = Collections.singletonList(new Text(file));
    try {
      // The original's functions keep state for the plan's own filter.
      ExprNodeEvaluator<?> evaluator = ExprNodeEvaluatorFactory.get(test.clone(), job);
      PrimitiveObjectInspector result =
          (PrimitiveObjectInspector)
              evaluator.initialize(
                  ObjectInspectorFactory.getStandardStructObjectInspector(
                      Collections.singletonList(COLUMN),
                      Collections.singletonList(VirtualColumn.FILENAME.getObjectInspector())));
      Object passes = result.getPrimitiveJavaObject(evaluator.evaluate(row));
      return passes != null && !passes.equals(false);
    } catch (HiveException | RuntimeException e) {
      // Hive fails in the same way, unless another part of the filter keeps each row from this one.
      return true;
    }
  }
}
