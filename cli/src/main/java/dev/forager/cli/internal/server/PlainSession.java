package dev.forager.cli.internal.server;

import dev.forager.dialect.internal.CauseFirst;
import dev.forager.dialect.internal.SessionFetch;
import java.util.List;
import java.util.concurrent.Future;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hive.service.cli.FetchOrientation;
import org.apache.hive.service.cli.FetchType;
import org.apache.hive.service.cli.HiveSQLException;
import org.apache.hive.service.cli.OperationHandle;
import org.apache.hive.service.cli.RowSet;
import org.apache.hive.service.cli.SessionHandle;
import org.apache.hive.service.cli.session.HiveSessionImpl;
import org.apache.hive.service.rpc.thrift.TProtocolVersion;

/**
 * A session without the dialect, which tells its client of failures and warnings as the dialect's
 * does.
 */
public final class PlainSession extends HiveSessionImpl {
  public PlainSession(
      SessionHandle handle,
      TProtocolVersion protocol,
      String user,
      String password,
      HiveConf conf,
      String address,
      List<String> forwardedAddresses) {
    super(handle, protocol, user, password, conf, address, forwardedAddresses);
  }

  @Override
  public Future<?> submitBackgroundOperation(Runnable work) {
    return super.submitBackgroundOperation(CauseFirst.after(work));
  }

  @Override
  public RowSet fetchResults(
      OperationHandle operation, FetchOrientation orientation, long rows, FetchType type)
      throws HiveSQLException {
    return SessionFetch.logged(
        this, operation, () -> super.fetchResults(operation, orientation, rows, type));
  }
}
