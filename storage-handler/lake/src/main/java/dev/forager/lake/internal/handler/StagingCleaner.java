package dev.forager.lake.internal.handler;

import org.apache.hadoop.hive.ql.hooks.ExecuteWithHookContext;
import org.apache.hadoop.hive.ql.hooks.HookContext;

/** Deletes the staging folders of a statement that fails. */
public final class StagingCleaner implements ExecuteWithHookContext {
  @Override
  public void run(HookContext context) {
    PendingInserts.of(context.getQueryState()).discardAll();
  }
}
