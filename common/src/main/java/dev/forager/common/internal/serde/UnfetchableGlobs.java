package dev.forager.common.internal.serde;

import dev.forager.common.internal.hive.HiveVersion;
import dev.forager.common.internal.scan.TableLookup;
import dev.forager.core.internal.files.TableLocation;
import java.io.IOException;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.exec.Utilities;
import org.apache.hadoop.hive.serde2.SerDeException;
import org.apache.hadoop.mapred.JobConf;

/**
 * Hive 3.1's fetch takes a glob for an empty folder, and gives no rows without asking the
 * InputFormat. It opens the SerDe first, with a JobConf that has no plan.
 */
final class UnfetchableGlobs {
  private UnfetchableGlobs() {}

  static void refuse(Configuration job, Properties table) throws SerDeException {
    String location = table.getProperty("location", "");
    try {
      if (HiveVersion.V3_1.isRunning()
          && job instanceof JobConf
          && Utilities.getPlanPath(job) == null
          && !TableLookup.isHCatalogs((JobConf) job)
          && table.getProperty("partition_columns", "").isEmpty()
          && new TableLocation(location).isGlob()
          && Utilities.isEmptyPath(job, new Path(location))) {
        throw new SerDeException(
            "Hive 3.1 reads the glob "
                + location
                + " only in tasks: SET hive.fetch.task.conversion=none and hive.auto.convert.join=false");
      }
    } catch (IOException e) {
      throw new SerDeException(e);
    }
  }
}
