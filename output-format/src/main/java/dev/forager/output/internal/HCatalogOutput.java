package dev.forager.output.internal;

import dev.forager.core.internal.property.TableProperties;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hive.hcatalog.mapreduce.HCatOutputFormat;
import org.apache.hive.hcatalog.mapreduce.StorerInfo;

/** Kept apart because HCatalog is not on every Hive class path. */
final class HCatalogOutput {
  private HCatalogOutput() {}

  static TableProperties properties(Configuration job) throws IOException {
    StorerInfo table = HCatOutputFormat.getJobInfo(job).getTableInfo().getStorerInfo();
    return TableProperties.of(table.getProperties())
        .with("serialization.lib", table.getSerdeClass());
  }
}
