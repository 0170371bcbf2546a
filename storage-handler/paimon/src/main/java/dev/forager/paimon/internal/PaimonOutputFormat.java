package dev.forager.paimon.internal;

import dev.forager.lake.internal.LakeDefinition;
import dev.forager.lake.internal.handler.LakeOutputFormat;
import dev.forager.lake.internal.handler.LakeTable;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;

/** The metastore keeps this name with each table. */
public final class PaimonOutputFormat extends LakeOutputFormat {
  @Override
  protected LakeTable open(LakeDefinition table, Configuration conf) throws IOException {
    return PaimonTable.open(table, conf);
  }
}
