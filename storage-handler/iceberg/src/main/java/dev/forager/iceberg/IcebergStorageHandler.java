package dev.forager.iceberg;

import dev.forager.iceberg.internal.IcebergInputFormat;
import dev.forager.iceberg.internal.IcebergMetaHook;
import dev.forager.iceberg.internal.IcebergOutputFormat;
import dev.forager.iceberg.internal.IcebergSerDe;
import dev.forager.iceberg.internal.IcebergTable;
import dev.forager.lake.internal.LakeDefinition;
import dev.forager.lake.internal.handler.LakeTable;
import dev.forager.lake.internal.handler.WritingStorageHandler;
import java.io.IOException;
import java.util.Arrays;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.metastore.HiveMetaHook;
import org.apache.hadoop.hive.metastore.api.LockType;
import org.apache.hadoop.hive.ql.ddl.table.AlterTableType;
import org.apache.hadoop.hive.ql.hooks.WriteEntity;

/** Creates, reads, writes and evolves Iceberg tables, with the metastore as their catalog. */
public final class IcebergStorageHandler extends WritingStorageHandler {
  @Override
  protected LakeTable open(LakeDefinition table, Configuration conf) throws IOException {
    return new IcebergTable(table, conf);
  }

  @Override
  public Class<IcebergInputFormat> getInputFormatClass() {
    return IcebergInputFormat.class;
  }

  @Override
  public Class<IcebergOutputFormat> getOutputFormatClass() {
    return IcebergOutputFormat.class;
  }

  @Override
  public Class<IcebergSerDe> getSerDeClass() {
    return IcebergSerDe.class;
  }

  @Override
  public HiveMetaHook getMetaHook() {
    return new IcebergMetaHook(getConf());
  }

  /** A commit finds its own conflicts, so writers need not wait for one another. */
  @Override
  public LockType getLockType(WriteEntity written) {
    return LockType.SHARED_READ;
  }

  @Override
  public boolean isAllowedAlterOperation(AlterTableType operation) {
    return Arrays.asList(
            "ADDPROPS",
            "DROPPROPS",
            "ADDCOLS",
            "REPLACE_COLUMNS",
            "RENAME_COLUMN",
            "RENAME",
            "OWNER")
        .contains(operation.name());
  }
}
