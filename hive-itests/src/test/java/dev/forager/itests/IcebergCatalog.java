package dev.forager.itests;

import java.util.List;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.metastore.HiveMetaStoreClient;
import org.apache.hadoop.hive.metastore.IMetaStoreClient;
import org.apache.iceberg.BaseMetastoreCatalog;
import org.apache.iceberg.ClientPool;
import org.apache.iceberg.TableOperations;
import org.apache.iceberg.catalog.Namespace;
import org.apache.iceberg.catalog.TableIdentifier;
import org.apache.iceberg.hadoop.HadoopFileIO;
import org.apache.iceberg.hive.HiveTableOperations;
import org.apache.thrift.TException;

/**
 * Creates, loads and commits with the operations of Iceberg's HiveCatalog. That class itself cannot
 * open a client of Hive 4.
 */
final class IcebergCatalog extends BaseMetastoreCatalog {
  private final HiveConf conf;

  IcebergCatalog(HiveConf conf) {
    this.conf = conf;
  }

  @Override
  protected TableOperations newTableOps(TableIdentifier table) {
    return new HiveTableOperations(
        conf,
        new Clients(),
        new HadoopFileIO(conf),
        "hive",
        table.namespace().level(0),
        table.name()) {};
  }

  private final class Clients implements ClientPool<IMetaStoreClient, TException> {
    @Override
    public <R> R run(Action<R, IMetaStoreClient, TException> action) throws TException {
      try (HiveMetaStoreClient client = new HiveMetaStoreClient(conf)) {
        return action.run(client);
      }
    }

    @Override
    public <R> R run(Action<R, IMetaStoreClient, TException> action, boolean retries)
        throws TException {
      return run(action);
    }
  }

  @Override
  protected String defaultWarehouseLocation(TableIdentifier table) {
    throw new UnsupportedOperationException();
  }

  @Override
  public List<TableIdentifier> listTables(Namespace database) {
    throw new UnsupportedOperationException();
  }

  @Override
  public boolean dropTable(TableIdentifier table, boolean purges) {
    throw new UnsupportedOperationException();
  }

  @Override
  public void renameTable(TableIdentifier from, TableIdentifier to) {
    throw new UnsupportedOperationException();
  }
}
