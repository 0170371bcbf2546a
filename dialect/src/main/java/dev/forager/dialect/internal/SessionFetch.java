package dev.forager.dialect.internal;

import dev.forager.common.internal.hive.HiveReflection;
import org.apache.hadoop.hive.common.LogUtils;
import org.apache.hadoop.hive.ql.QueryState;
import org.apache.hive.service.cli.HiveSQLException;
import org.apache.hive.service.cli.OperationHandle;
import org.apache.hive.service.cli.RowSet;
import org.apache.hive.service.cli.operation.Operation;
import org.apache.hive.service.cli.session.HiveSession;

/** A client's request for the next rows. A query without tasks reads its files only now. */
public interface SessionFetch {
  RowSet fetch() throws HiveSQLException;

  /** Hive does not say for which statement it fetches, so warnings would reach no operation log. */
  static RowSet logged(HiveSession session, OperationHandle handle, SessionFetch rows)
      throws HiveSQLException {
    Operation operation = session.getSessionManager().getOperationManager().getOperation(handle);
    LogUtils.registerLoggingContext(
        HiveReflection.field(operation, "queryState", QueryState.class).getConf());
    try {
      return rows.fetch();
    } catch (HiveSQLException e) {
      throw CauseFirst.reword(e);
    } finally {
      LogUtils.unregisterLoggingContext();
    }
  }
}
