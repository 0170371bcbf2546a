package dev.forager.dialect;

import dev.forager.dialect.internal.CauseFirst;
import dev.forager.dialect.internal.SessionFetch;
import dev.forager.dialect.internal.SessionMetastore;
import dev.forager.dialect.internal.StatementTranslator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Future;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.metastore.IMetaStoreClient;
import org.apache.hive.service.cli.FetchOrientation;
import org.apache.hive.service.cli.FetchType;
import org.apache.hive.service.cli.HiveSQLException;
import org.apache.hive.service.cli.OperationHandle;
import org.apache.hive.service.cli.RowSet;
import org.apache.hive.service.cli.SessionHandle;
import org.apache.hive.service.cli.session.HiveSessionImplwithUGI;
import org.apache.hive.service.rpc.thrift.TProtocolVersion;

/** A HiveServer2 session that understands the vendors' spellings, with impersonation on. */
public final class DialectSessionWithUgi extends HiveSessionImplwithUGI {
  public DialectSessionWithUgi(
      SessionHandle handle,
      TProtocolVersion protocol,
      String user,
      String password,
      HiveConf conf,
      String address,
      String delegationToken,
      List<String> forwardedAddresses)
      throws HiveSQLException {
    super(handle, protocol, user, password, conf, address, delegationToken, forwardedAddresses);
  }

  @Override
  public OperationHandle executeStatement(String statement, Map<String, String> overlay)
      throws HiveSQLException {
    return executeStatement(statement, overlay, 0);
  }

  @Override
  public OperationHandle executeStatement(
      String statement, Map<String, String> overlay, long timeout) throws HiveSQLException {
    return super.executeStatement(
        StatementTranslator.rewrite(statement, getSessionState()), overlay, timeout);
  }

  @Override
  public OperationHandle executeStatementAsync(String statement, Map<String, String> overlay)
      throws HiveSQLException {
    return executeStatementAsync(statement, overlay, 0);
  }

  @Override
  public OperationHandle executeStatementAsync(
      String statement, Map<String, String> overlay, long timeout) throws HiveSQLException {
    return super.executeStatementAsync(
        StatementTranslator.rewrite(statement, getSessionState()), overlay, timeout);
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

  @Override
  public IMetaStoreClient getMetaStoreClient() throws HiveSQLException {
    return SessionMetastore.of(getHiveConf());
  }
}
