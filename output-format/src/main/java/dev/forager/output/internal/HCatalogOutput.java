package dev.forager.output.internal;

import dev.forager.common.internal.TableProperties;
import java.io.IOException;
import java.util.Collections;
import org.apache.hadoop.conf.Configuration;
import org.apache.hive.hcatalog.mapreduce.HCatOutputFormat;
import org.apache.hive.hcatalog.mapreduce.StorerInfo;

/** Kept apart because HCatalog is not on every Hive class path. */
final class HCatalogOutput {
  private HCatalogOutput() {}

  static TableProperties properties(Configuration job) throws IOException {
    StorerInfo table = HCatOutputFormat.getJobInfo(job).getTableInfo().getStorerInfo();
    return TableProperties.of(table.getProperties())
        .with(Collections.singletonMap("serialization.lib", table.getSerdeClass()));
  }
}
