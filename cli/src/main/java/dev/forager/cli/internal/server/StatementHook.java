package dev.forager.cli.internal.server;

import org.apache.hadoop.hive.ql.hooks.QueryLifeTimeHook;
import org.apache.hadoop.hive.ql.hooks.QueryLifeTimeHookContext;

/** A hook that needs only some of the moments in a statement's life. */
interface StatementHook extends QueryLifeTimeHook {
  @Override
  default void beforeCompile(QueryLifeTimeHookContext context) {}

  @Override
  default void afterCompile(QueryLifeTimeHookContext context, boolean failed) {}

  @Override
  default void beforeExecution(QueryLifeTimeHookContext context) {}

  @Override
  default void afterExecution(QueryLifeTimeHookContext context, boolean failed) {}
}
