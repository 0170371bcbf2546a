package dev.forager.common.internal.hive;

import java.util.Map;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.serde2.AbstractSerDe;
import org.apache.hadoop.hive.serde2.SerDeException;
import org.apache.hadoop.hive.serde2.SerDeStats;

/** A SerDe that Hive 3 and Hive 4 can both initialize, each by its own method. */
public abstract class PortableSerDe extends AbstractSerDe {
  /** The job and the partition may be null. */
  protected abstract void open(Configuration job, Properties table, Properties partition)
      throws SerDeException;

  @Override
  public void initialize(Configuration job, Properties table, Properties partition)
      throws SerDeException {
    // Hive 3's would only call the other overload.
    if (HiveVersion.V4.isRunning()) {
      super.initialize(job, table, partition);
    }
    open(job, table, partition);
  }

  /** Overrides Hive 3's. */
  public void initialize(Configuration job, Properties table) throws SerDeException {
    initialize(job, table, null);
  }

  @Override
  public SerDeStats getSerDeStats() {
    return null;
  }

  @Override
  public boolean shouldStoreFieldsInMetastore(Map<String, String> tableParameters) {
    return true;
  }
}
