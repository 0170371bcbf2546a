package dev.forager.dialect.internal.hive;

import dev.forager.common.internal.hive.HiveReflection;
import java.io.IOException;
import java.io.Serializable;
import org.apache.hadoop.hive.ql.Context;
import org.apache.hadoop.hive.ql.DriverContext;
import org.apache.hadoop.hive.ql.exec.Task;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.parse.ExplainConfiguration.AnalyzeState;
import org.apache.hadoop.hive.ql.plan.api.StageType;
import org.apache.thrift.TException;

/**
 * Runs in the place of one of Hive's tasks, or after it, under the same authorization and locks.
 */
public abstract class DialectTask extends Task<Serializable> {
  private static final long serialVersionUID = 1L;

  private final boolean requiresLock;

  @SuppressWarnings("this-escape") // Only setters of Hive's are called.
  protected DialectTask(Task<?> hives) {
    setId(hives.getId() + "-dialect");
    setWork(hives.getWork());
    requiresLock = hives.requireLock();
  }

  protected abstract void run() throws HiveException, TException, IOException;

  @Override
  public final int execute() {
    return execute(context);
  }

  /** Overrides Hive 3.1's. */
  public final int execute(DriverContext driver) {
    return execute(HiveReflection.get(driver, Context.class, "getCtx"));
  }

  private int execute(Context statement) {
    try {
      if (statement.getExplainAnalyze() != AnalyzeState.RUNNING) {
        run();
      }
      return 0;
    } catch (HiveException | TException | IOException e) {
      setException(e);
      return 1;
    }
  }

  /** Another thread would have a client of the metastore that the dialect has not wrapped. */
  @Override
  public final boolean canExecuteInParallel() {
    return false;
  }

  @Override
  public final boolean requireLock() {
    return requiresLock;
  }

  @Override
  public final StageType getType() {
    return StageType.DDL;
  }

  @Override
  public final String getName() {
    return "DDL";
  }
}
