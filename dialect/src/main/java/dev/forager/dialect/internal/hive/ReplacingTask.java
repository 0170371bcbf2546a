package dev.forager.dialect.internal.hive;

import org.apache.hadoop.hive.ql.metadata.HiveException;
import java.io.IOException;
import org.apache.hadoop.hive.ql.exec.Task;

import org.apache.hadoop.hive.ql.ddl.DDLWork;
import org.apache.hadoop.hive.ql.plan.api.StageType;

/** Runs in the place of one of Hive's DDL tasks, under the same authorization and locks. */
abstract class ReplacingTask extends Task<DDLWork> {
  private static final long serialVersionUID = 1L;

  ReplacingTask(Task<?> replaced) {
    setId(replaced.getId());
    setWork((DDLWork) replaced.getWork());
    setFetchSource(replaced.isFetchSource());
  }

  abstract void run() throws HiveException, org.apache.thrift.TException, IOException;

  @Override
  public final int execute() {
    if (context.getExplainAnalyze() == org.apache.hadoop.hive.ql.parse.ExplainConfiguration.AnalyzeState.RUNNING) { return 0; }
try { run();
      return 0;
    } catch (HiveException | org.apache.thrift.TException | IOException e) {
      setException(e);
      return 1;
    }
  }

  @Override
  public final boolean requireLock() {
    return work.getNeedLock();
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
