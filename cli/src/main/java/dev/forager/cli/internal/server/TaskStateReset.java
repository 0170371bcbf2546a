package dev.forager.cli.internal.server;

import org.apache.hadoop.hive.ql.exec.mr.ExecMapper;
import org.apache.hadoop.hive.ql.hooks.QueryLifeTimeHookContext;
import org.apache.hadoop.hive.ql.io.IOContextMap;

/**
 * Clears, before each statement, the static state that Hive expects to die with a task's JVM. Left
 * alone, it makes later statements succeed with no rows: after any reader has failed, and after an
 * MR job has finished. The state is JVM-wide, so the server runs one statement at a time.
 */
public final class TaskStateReset implements StatementHook {
  /** Any later would be too late: a fetch takes hold of its context as it is compiled. */
  @Override
  public void beforeCompile(QueryLifeTimeHookContext context) {
    IOContextMap.clear();
    ExecMapper.setDone(false);
  }
}
