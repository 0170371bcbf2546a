package dev.forager.cli.internal.server;

import dev.forager.common.internal.hive.ClientLog;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.apache.hadoop.hive.ql.hooks.QueryLifeTimeHookContext;

/**
 * Puts the warnings of a statement's tasks into its operation log, where a client in another
 * process finds them. The server runs one statement at a time, so they are all that statement's.
 */
public final class WarningRelay implements StatementHook {
  private static final Queue<String> WAITING = new ConcurrentLinkedQueue<>();

  public static void pass(String warning) {
    WAITING.add(warning);
  }

  @Override
  public void afterExecution(QueryLifeTimeHookContext context, boolean failed) {
    for (String warning = WAITING.poll(); warning != null; warning = WAITING.poll()) {
      ClientLog.warn(context.getHiveConf(), warning);
    }
  }
}
