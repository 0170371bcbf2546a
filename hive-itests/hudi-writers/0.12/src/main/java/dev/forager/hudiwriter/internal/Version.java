package dev.forager.hudiwriter.internal;

import java.io.IOException;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;
import org.apache.hudi.client.common.HoodieJavaEngineContext;
import org.apache.hudi.common.table.HoodieTableMetaClient;

/** What Hudi 0.12 does in its own way. */
final class Version {
  private Version() {}

  static HoodieJavaEngineContext context() {
    return new HoodieJavaEngineContext(new Configuration());
  }

  static void createTable(String path, Properties properties) throws IOException {
    HoodieTableMetaClient.withPropertyBuilder()
        .fromProperties(properties)
        .initTable(new Configuration(), path);
  }
}
