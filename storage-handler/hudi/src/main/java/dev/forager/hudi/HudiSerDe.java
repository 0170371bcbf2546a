package dev.forager.hudi;

import dev.forager.common.internal.hive.DeclaredColumns;
import dev.forager.common.internal.hive.HiveVersion;
import dev.forager.core.internal.property.TableProperties;
import dev.forager.hudi.internal.HudiReadOptions;
import dev.forager.hudi.internal.WriteRefusal;
import dev.forager.lake.internal.ExternalTables;
import dev.forager.lake.internal.read.LakeSerDe;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;

/** The SerDe of Hudi tables. It refuses a definition under which Hive would delete their files. */
public class HudiSerDe extends LakeSerDe {
  private static final String FORMAT = "Hudi";

  @Override
  protected DeclaredColumns open(Configuration session, Properties table, Properties partition) {
    if (HiveVersion.V3_1.isRunning()) {
      // Its Tez task would keep the OutputFormat's reason from the client.
      WriteRefusal.ifCalledFrom(
          frame -> frame.getMethodName().equals("genConversionSelectOperator"));
    }
    TableProperties properties = TableProperties.of(table);
    ExternalTables.checkNotClustered(properties, FORMAT);
    ExternalTables.checkKeepsFiles(properties, FORMAT);
    HudiReadOptions.check(properties);
    return super.open(session, table, partition);
  }
}
