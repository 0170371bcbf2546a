package dev.forager.hudi;

import dev.forager.common.internal.InvalidTableException;
import dev.forager.common.internal.TableProperties;
import dev.forager.common.internal.hive.BucketedTableRefusal;
import dev.forager.common.internal.hive.HiveVersion;
import dev.forager.hudi.internal.ReadOptions;
import dev.forager.hudi.internal.WriteRefusal;
import dev.forager.lake.internal.ExternalTables;
import dev.forager.lake.internal.read.LakeSerDe;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.serde2.SerDeException;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;

/** The SerDe of Hudi tables. It refuses a definition under which Hive would delete their files. */
public class HudiSerDe extends LakeSerDe {
  private static final String FORMAT = "Hudi";

  private BucketedTableRefusal refusal;

  @Override
  protected void open(Configuration job, Properties table, Properties partition)
      throws SerDeException {
    super.open(job, table, partition);
    if (HiveVersion.V3_1.isRunning()) {
      // Its Tez task would keep the OutputFormat's reason from the client.
      WriteRefusal.ifCalledFrom(
          frame -> frame.getMethodName().equals("genConversionSelectOperator"));
    }
    TableProperties properties = TableProperties.of(table);
    try {
      ExternalTables.checkNotClustered(properties, FORMAT);
      ExternalTables.checkKeepsFiles(properties, FORMAT);
      ReadOptions.check(properties);
    } catch (InvalidTableException e) {
      if (!BucketedTableRefusal.isNeededFor(table)) {
        throw new SerDeException(e.getMessage());
      }
      refusal = new BucketedTableRefusal(e.getMessage());
    }
  }

  @Override
  public ObjectInspector getObjectInspector() {
    if (refusal != null) {
      throw refusal;
    }
    return super.getObjectInspector();
  }
}
