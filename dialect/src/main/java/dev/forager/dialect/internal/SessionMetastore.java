package dev.forager.dialect.internal;

import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.metastore.IMetaStoreClient;
import org.apache.hadoop.hive.metastore.api.MetaException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hive.service.cli.HiveSQLException;

/** Gives JDBC's calls for metadata, which compile nothing, the tables that statements see. */
public final class SessionMetastore {
  private SessionMetastore() {}

  public static IMetaStoreClient of(HiveConf session) throws HiveSQLException {
    try {
      return Compilation.interceptMetastore(session).getMSC();
    } catch (HiveException | MetaException e) {
      throw new HiveSQLException("Failed to get metastore connection: " + e, e);
    }
  }
}
