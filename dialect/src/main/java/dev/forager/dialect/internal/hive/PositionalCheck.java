package dev.forager.dialect.internal.hive;

import org.apache.hadoop.hive.metastore.IMetaStoreClient;
import org.apache.hadoop.hive.ql.metadata.Hive;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.thrift.TException;

/**
 * The metastore's check of a table's new columns against its old ones, which pairs them by
 * position.
 */
public final class PositionalCheck {
  private static final String SETTING = "metastore.disallow.incompatible.col.type.changes";

  /**
   * A change of columns that are matched by name. It gets the client that has lifted the check,
   * since Hive 3.1 hands out another once a setting of the metastore has changed.
   */
  public interface Alteration {
    void run(IMetaStoreClient metastore) throws HiveException, TException;
  }

  private PositionalCheck() {}

  public static void liftFor(Hive hive, Alteration alteration) throws HiveException, TException {
    IMetaStoreClient metastore = hive.getMSC();
    String before = metastore.getMetaConf(SETTING);
    metastore.setMetaConf(SETTING, "false");
    try {
      alteration.run(metastore);
    } finally {
      metastore.setMetaConf(SETTING, before);
    }
  }
}
