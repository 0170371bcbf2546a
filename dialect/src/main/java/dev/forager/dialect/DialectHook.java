package dev.forager.dialect;

import dev.forager.dialect.internal.Compilation;
import dev.forager.dialect.internal.hive.GlobFolders;
import dev.forager.dialect.internal.hive.LakeCalls;
import java.util.List;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.exec.Task;
import org.apache.hadoop.hive.ql.hooks.QueryLifeTimeHook;
import org.apache.hadoop.hive.ql.hooks.QueryLifeTimeHookContext;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.parse.ASTNode;
import org.apache.hadoop.hive.ql.parse.HiveSemanticAnalyzerHook;
import org.apache.hadoop.hive.ql.parse.HiveSemanticAnalyzerHookContext;
import org.apache.hadoop.hive.ql.parse.SemanticException;

/**
 * The dialect's part in compiling a statement. It must be both a semantic analyzer hook and a query
 * lifetime hook.
 */
public final class DialectHook implements HiveSemanticAnalyzerHook, QueryLifeTimeHook {
  private Compilation begun;
  private LakeCalls running;

  @Override
  public void beforeCompile(QueryLifeTimeHookContext context) {
    begun = Compilation.begin(context.getHiveConf());
  }

  @Override
  public ASTNode preAnalyze(HiveSemanticAnalyzerHookContext context, ASTNode statement)
      throws SemanticException {
    return Compilation.current()
        .beforeAnalysis((HiveConf) context.getConf(), statement, context.getCommand());
  }

  @Override
  public void postAnalyze(HiveSemanticAnalyzerHookContext context, List<Task<?>> tasks)
      throws SemanticException {
    Compilation.current().afterAnalysis(context, tasks);
  }

  @Override
  public void afterCompile(QueryLifeTimeHookContext context, boolean failed) {
    if (begun != null) {
      begun.end();
      begun = null;
    }
  }

  @Override
  public void beforeExecution(QueryLifeTimeHookContext context) {
    try {
      // The thread that runs a statement may not have the Hive that compiled it.
      Compilation.interceptMetastore(context.getHiveConf());
    } catch (HiveException e) {
      throw new IllegalStateException(e.getMessage(), e);
    }
    running = LakeCalls.begin(context.getHiveConf());
  }

  @Override
  public void afterExecution(QueryLifeTimeHookContext context, boolean failed) {
    if (running != null) {
      running.end();
      running = null;
    }
    if (context.getHookContext() != null) {
      GlobFolders.removeAfter(context.getHookContext());
    }
  }
}
