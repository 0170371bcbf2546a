package dev.forager.trino.internal;

import io.airlift.slice.Slice;
import io.trino.plugin.base.expression.ConnectorExpressions;
import io.trino.plugin.hive.HiveColumnHandle;
import io.trino.spi.connector.ColumnHandle;
import io.trino.spi.connector.Constraint;
import io.trino.spi.connector.ConstraintApplicationResult;
import io.trino.spi.expression.Call;
import io.trino.spi.expression.ConnectorExpression;
import io.trino.spi.expression.Constant;
import io.trino.spi.expression.StandardFunctions;
import io.trino.spi.expression.Variable;
import io.trino.spi.predicate.Domain;
import io.trino.spi.predicate.TupleDomain;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Carries a query's LIKE patterns to the readers. All that a table's handle takes there is a domain
 * for each column, so each pattern goes as a made-up column, which Trino's own readers ignore.
 */
final class LikeHints implements Proxies.Interceptor {
  private static final String PREFIX = "$like ";

  @Override
  public Object intercept(String method, List<Object> arguments, Proxies.Call call)
      throws Throwable {
    if (!method.equals("applyFilter") || !(arguments.get(2) instanceof Constraint constraint)) {
      return call.proceed();
    }
    Map<ColumnHandle, Domain> hints = new HashMap<>();
    for (ConnectorExpression conjunct :
        ConnectorExpressions.extractConjuncts(constraint.getExpression())) {
      if (conjunct instanceof Call like
          && like.getFunctionName().equals(StandardFunctions.LIKE_FUNCTION_NAME)
          && like.getArguments().size() == 2
          && like.getArguments().get(0) instanceof Variable subject
          && like.getArguments().get(1) instanceof Constant constant
          && constant.getValue() instanceof Slice pattern
          && constraint.getAssignments().get(subject.getName()) instanceof HiveColumnHandle column
          && column.getColumnType() == HiveColumnHandle.ColumnType.REGULAR) {
        hints.put(hint(column, pattern.toStringUtf8()), Domain.notNull(column.getType()));
      }
    }
    if (hints.isEmpty()) {
      return call.proceed();
    }
    arguments.set(
        2,
        new Constraint(
            constraint.getSummary().intersect(TupleDomain.withColumnDomains(hints)),
            constraint.getExpression(),
            constraint.getAssignments()));
    return ((Optional<?>) call.proceed())
        .map(result -> without(hints.keySet(), (ConstraintApplicationResult<?>) result));
  }

  /** The pattern, if a column of a reader's predicate is a hint about the given one. */
  static Optional<String> patternIn(HiveColumnHandle candidate, HiveColumnHandle column) {
    return candidate.getComment().filter(pattern -> hint(column, pattern).equals(candidate));
  }

  private static HiveColumnHandle hint(HiveColumnHandle column, String pattern) {
    return new HiveColumnHandle(
        PREFIX + column.getBaseColumnName(),
        -1,
        column.getBaseHiveType(),
        column.getBaseType(),
        column.getHiveColumnProjectionInfo(),
        HiveColumnHandle.ColumnType.SYNTHESIZED,
        Optional.of(pattern));
  }

  private static <T> ConstraintApplicationResult<T> without(
      Set<ColumnHandle> hints, ConstraintApplicationResult<T> result) {
    return new ConstraintApplicationResult<>(
        result.getHandle(),
        result.getRemainingFilter().filter((column, domain) -> !hints.contains(column)),
        result.getRemainingExpression().orElseThrow(),
        result.isPrecalculateStatistics());
  }
}
