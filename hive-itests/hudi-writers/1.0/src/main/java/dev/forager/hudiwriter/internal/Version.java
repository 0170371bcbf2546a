package dev.forager.hudiwriter.internal;

import java.io.IOException;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;
import org.apache.hudi.client.common.HoodieJavaEngineContext;
import org.apache.hudi.common.table.HoodieTableMetaClient;
import org.apache.hudi.hadoop.fs.HadoopFSUtils;

/** What Hudi 1.0 does in its own way. */
final class Version {
  private Version() {}

  static HoodieJavaEngineContext context() {
    return new HoodieJavaEngineContext(HadoopFSUtils.getStorageConf(new Configuration()));
  }

  static void createTable(String path, Properties properties) throws IOException {
    HoodieTableMetaClient.newTableBuilder()
        .fromProperties(properties)
        .initTable(HadoopFSUtils.getStorageConf(new Configuration()), path);
  }
}
