package dev.forager.lake.internal;

import dev.forager.common.internal.hive.ClientLog;
import dev.forager.common.internal.hive.StoredEntries;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.time.Duration;
import java.util.OptionalLong;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.common.TableName;
import org.apache.hadoop.hive.metastore.IMetaStoreClient;
import org.apache.hadoop.hive.metastore.LockComponentBuilder;
import org.apache.hadoop.hive.metastore.LockRequestBuilder;
import org.apache.hadoop.hive.metastore.api.DataOperationType;
import org.apache.hadoop.hive.metastore.api.LockResponse;
import org.apache.hadoop.hive.metastore.api.LockState;
import org.apache.hadoop.hive.metastore.api.ShowLocksRequest;
import org.apache.hadoop.hive.metastore.api.ShowLocksResponseElement;
import org.apache.hadoop.hive.metastore.conf.MetastoreConf;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.thrift.TApplicationException;
import org.apache.thrift.TException;
import org.slf4j.LoggerFactory;

/**
 * The metastore's exclusive lock on a table, under which Iceberg's and Paimon's Hive catalogs
 * commit.
 */
public final class MetastoreLock {
  /** What is done under the lock. It must end well within the metastore's five minutes. */
  public interface Commit {
    void run() throws IOException;
  }

  private static final String TIMEOUT = "iceberg.hive.lock-timeout-ms";
  private static final long DEFAULT_TIMEOUT_MILLIS = Duration.ofMinutes(3).toMillis();
  private static final long POLL_MILLIS = 50;

  private final TableName table;
  private final Configuration conf;
  private final String agent = "Forager " + UUID.randomUUID();

  public MetastoreLock(TableName table, Configuration conf) {
    this.table = table;
    this.conf = conf;
  }

  /** Takes no lock where no other engine could take it either. */
  public void holdAgainstOtherEngines(Commit commit) throws IOException {
    OptionalLong lock;
    try {
      IMetaStoreClient metastore = StoredEntries.client(conf);
      lock =
          isPrivate(metastore) || isHeldByStatement(metastore)
              ? OptionalLong.empty()
              : OptionalLong.of(acquire(metastore));
    } catch (TException e) {
      if (!(e instanceof TApplicationException) || !lacksTablesForLocks()) {
        throw withdrawAfter(e);
      }
      ClientLog.warn(
          conf,
          "the commit to "
              + table.getNotEmptyDbTable()
              + " takes no lock, since the metastore grants none");
      lock = OptionalLong.empty();
    }
    try {
      commit.run();
    } finally {
      lock.ifPresent(this::release);
    }
  }

  public void hold(Commit commit) throws IOException {
    long lock;
    try {
      lock = acquire(StoredEntries.client(conf));
    } catch (TException e) {
      throw withdrawAfter(e);
    }
    try {
      commit.run();
    } finally {
      release(lock);
    }
  }

  /**
   * A database that DataNucleus has created has none. The metastore gives no reason for refusing a
   * lock, but it then lists no locks either, and cannot have verified its schema.
   */
  private boolean lacksTablesForLocks() {
    try {
      IMetaStoreClient metastore = StoredEntries.client(conf);
      if (!Boolean.parseBoolean(
          metastore.getConfigValue("metastore.schema.verification", "true"))) {
        metastore.showLocks(new ShowLocksRequest());
      }
      return false;
    } catch (TException e) {
      return e instanceof TApplicationException;
    }
  }

  /** A request that failed may be in the metastore's queue all the same, and block every writer. */
  private IOException withdrawAfter(TException cause) {
    try {
      locksOf(agent, StoredEntries.client(conf)).forEach(lock -> release(lock.getLockid()));
    } catch (TException e) {
      cause.addSuppressed(e);
    }
    return new IOException(
        "Cannot lock " + table.getNotEmptyDbTable() + " in the metastore", cause);
  }

  private long acquire(IMetaStoreClient metastore) throws IOException, TException {
    LockResponse request = request(metastore);
    try {
      await(request, metastore);
    } catch (IOException | TException e) {
      release(request.getLockid());
      throw e;
    }
    return request.getLockid();
  }

  /** Any other database of an embedded metastore may serve a metastore service too. */
  private boolean isPrivate(IMetaStoreClient metastore) {
    return metastore.isLocalMetaStore()
        && MetastoreConf.getVar(conf, MetastoreConf.ConfVars.CONNECT_URL_KEY)
            .matches("jdbc:derby:(?!//).*");
  }

  /** Even a shared lock of Hive's keeps other engines' commits out, and would keep this one out. */
  private boolean isHeldByStatement(IMetaStoreClient metastore) throws TException {
    return conf.get("hive.txn.manager", "").endsWith("DbTxnManager")
        && locksOf(conf.get("hive.query.id", ""), metastore)
            .anyMatch(lock -> lock.getState() == LockState.ACQUIRED);
  }

  private Stream<ShowLocksResponseElement> locksOf(String holder, IMetaStoreClient metastore)
      throws TException {
    ShowLocksRequest locks = new ShowLocksRequest();
    locks.setDbname(table.getDb());
    locks.setTablename(table.getTable());
    return metastore.showLocks(locks).getLocks().stream()
        .filter(lock -> holder.equals(lock.getAgentInfo()));
  }

  private LockResponse request(IMetaStoreClient metastore) throws IOException, TException {
    return metastore.lock(
        new LockRequestBuilder(agent)
            .setUser(UserGroupInformation.getCurrentUser().getShortUserName())
            .addLockComponent(
                new LockComponentBuilder()
                    .setDbName(table.getDb())
                    .setTableName(table.getTable())
                    .setExclusive()
                    .setOperationType(DataOperationType.NO_TXN)
                    .build())
            .build());
  }

  private void await(LockResponse request, IMetaStoreClient metastore)
      throws IOException, TException {
    long patience = conf.getLong(TIMEOUT, DEFAULT_TIMEOUT_MILLIS);
    long start = System.nanoTime();
    for (LockState state = request.getState();
        state != LockState.ACQUIRED;
        state = metastore.checkLock(request.getLockid()).getState()) {
      if (Duration.ofNanos(System.nanoTime() - start).toMillis() > patience) {
        throw new IOException(
            "Nothing was changed, since another writer has held the metastore's lock on "
                + table.getNotEmptyDbTable()
                + " for over "
                + patience
                + " ms ("
                + TIMEOUT
                + ")");
      }
      try {
        Thread.sleep(POLL_MILLIS);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new InterruptedIOException(
            "Cancelled while waiting for the lock on " + table.getNotEmptyDbTable());
      }
    }
  }

  private void release(long lock) {
    try {
      StoredEntries.client(conf).unlock(lock);
    } catch (TException | RuntimeException e) {
      LoggerFactory.getLogger(getClass()).warn("The lock on {} stays until it times out", table, e);
    }
  }
}
