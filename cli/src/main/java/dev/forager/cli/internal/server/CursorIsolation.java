package dev.forager.cli.internal.server;

import org.apache.hadoop.hive.ql.exec.FetchTask;
import org.apache.hadoop.hive.ql.exec.TableScanOperator;
import org.apache.hadoop.hive.ql.hooks.QueryLifeTimeHookContext;
import org.apache.hadoop.hive.ql.plan.FetchWork;

/**
 * Hive keeps the file and the offset that a fetch has reached in a static field, which any other
 * statement may change. A fetch that uses them therefore reads all its rows while it has the server
 * to itself, whatever {@code hive.fetch.task.caching} says.
 */
public final class CursorIsolation implements StatementHook {
  @Override
  public void beforeExecution(QueryLifeTimeHookContext context) {
    FetchTask fetch = context.getHookContext().getQueryPlan().getFetchTask();
    if (fetch != null && usesPosition(fetch.getWork())) {
      fetch.setCachingEnabled(true);
    }
  }

  private static boolean usesPosition(FetchWork fetch) {
    return fetch.getSplitSample() != null
        || (fetch.getSource() instanceof TableScanOperator scan && scan.getConf().hasVirtualCols());
  }
}
