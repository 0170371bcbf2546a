package dev.forager.common.internal.hive;

import java.util.Collections;
import java.util.function.Supplier;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.metastore.IMetaStoreClient;
import org.apache.hadoop.hive.metastore.api.NoSuchObjectException;
import org.apache.hadoop.hive.metastore.api.Table;
import org.apache.hadoop.hive.ql.metadata.Hive;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.thrift.TException;

/** The metastore's tables as they are stored, which the dialect shows otherwise. */
public final class StoredEntries {
  private StoredEntries() {}

  /** The thread's client. The dialect's is a Supplier of the one beneath it. */
  public static IMetaStoreClient client(Configuration conf) throws TException {
    try {
      IMetaStoreClient client = Hive.get(conf, StoredEntries.class).getMSC();
      return client instanceof Supplier ? (IMetaStoreClient) ((Supplier<?>) client).get() : client;
    } catch (HiveException e) {
      throw new TException(e);
    }
  }

  /** Asks for a list of tables, which is the one call that all versions of Hive share. */
  public static Table fetch(IMetaStoreClient client, String database, String table)
      throws TException {
    return client.getTableObjectsByName(database, Collections.singletonList(table)).stream()
        .findFirst()
        .orElseThrow(() -> new NoSuchObjectException(database + "." + table + " table not found"));
  }
}
