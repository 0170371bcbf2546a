package dev.forager.cli.internal.server;

import dev.forager.common.internal.hive.HiveReflection;
import java.util.List;
import org.apache.hadoop.hive.ql.exec.Utilities;
import org.apache.hadoop.hive.ql.exec.tez.TezTask;
import org.apache.hadoop.hive.ql.hooks.QueryLifeTimeHookContext;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.apache.tez.client.FrameworkClient;
import org.apache.tez.dag.api.TezException;
import org.apache.tez.dag.api.client.DAGClientHandler;
import org.slf4j.LoggerFactory;

/**
 * Stops the tasks of a statement that is cancelled or times out. Hive asks Tez over a network that
 * the embedded Tez does not have, so this tells Tez directly.
 */
public final class CancelRelay implements StatementHook {
  private static final int POLL_MILLIS = 100;

  private volatile boolean ended;

  @Override
  public void beforeExecution(QueryLifeTimeHookContext context) {
    List<TezTask> tasks =
        Utilities.getTezTasks(context.getHookContext().getQueryPlan().getRootTasks());
    SessionState session = SessionState.get();
    if (!tasks.isEmpty()) {
      ended = false;
      Thread watch = new Thread(() -> watch(tasks, session), "forager-cancel-relay");
      watch.setDaemon(true);
      watch.start();
    }
  }

  private void watch(List<TezTask> tasks, SessionState session) {
    try {
      for (; !ended; Thread.sleep(POLL_MILLIS)) {
        if (tasks.stream().anyMatch(CancelRelay::isCancelled)) {
          killRunningDag(session);
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private static void killRunningDag(SessionState session) {
    try {
      FrameworkClient client =
          HiveReflection.field(
              session.getTezSession().getSession(), "frameworkClient", FrameworkClient.class);
      DAGClientHandler master =
          HiveReflection.field(client, "clientHandler", DAGClientHandler.class);
      for (String dag : master.getAllDAGs()) {
        master.tryKillDAG(dag);
      }
    } catch (TezException | RuntimeException e) {
      LoggerFactory.getLogger(CancelRelay.class).debug("Tez has nothing to stop yet", e);
    }
  }

  private static boolean isCancelled(TezTask task) {
    return HiveReflection.field(task, "isShutdown", Boolean.class);
  }

  @Override
  public void afterExecution(QueryLifeTimeHookContext context, boolean failed) {
    ended = true;
  }
}
