package dev.forager.iceberg.internal;

import org.apache.hadoop.conf.Configuration;
import dev.forager.lake.internal.Definition;
import java.io.IOException;
import dev.forager.lake.internal.handler.LakeOutputFormat;
import dev.forager.lake.internal.handler.LakeTable;

/** The metastore keeps this name with each table. */
public final class IcebergOutputFormat extends LakeOutputFormat {
  @Override
  protected LakeTable open(Definition table, Configuration conf) throws IOException {
    return new IcebergTable(table, conf);
  }
}
