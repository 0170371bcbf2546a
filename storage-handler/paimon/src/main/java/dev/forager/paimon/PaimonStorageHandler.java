package dev.forager.paimon;

import dev.forager.lake.internal.LakeDefinition;
import dev.forager.lake.internal.handler.ChangingStorageHandler;
import dev.forager.lake.internal.handler.LakeTable;
import dev.forager.paimon.internal.PaimonInputFormat;
import dev.forager.paimon.internal.PaimonMetaHook;
import dev.forager.paimon.internal.PaimonOutputFormat;
import dev.forager.paimon.internal.PaimonSerDe;
import dev.forager.paimon.internal.PaimonTable;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.metastore.HiveMetaHook;

/** Creates, reads and writes the Paimon table at a table's LOCATION. */
public final class PaimonStorageHandler extends ChangingStorageHandler {
  @Override
  protected LakeTable open(LakeDefinition table, Configuration conf) throws IOException {
    return PaimonTable.open(table, conf);
  }

  @Override
  public Class<PaimonInputFormat> getInputFormatClass() {
    return PaimonInputFormat.class;
  }

  @Override
  public Class<PaimonOutputFormat> getOutputFormatClass() {
    return PaimonOutputFormat.class;
  }

  @Override
  public Class<PaimonSerDe> getSerDeClass() {
    return PaimonSerDe.class;
  }

  @Override
  public HiveMetaHook getMetaHook() {
    return new PaimonMetaHook(getConf());
  }
}
