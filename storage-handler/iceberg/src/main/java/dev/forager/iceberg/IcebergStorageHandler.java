package dev.forager.iceberg;

import dev.forager.iceberg.internal.IcebergInputFormat;
import dev.forager.iceberg.internal.IcebergMetaHook;
import dev.forager.iceberg.internal.IcebergOutputFormat;
import dev.forager.iceberg.internal.IcebergSerDe;
import dev.forager.iceberg.internal.IcebergTable;
import dev.forager.lake.internal.LakeDefinition;
import dev.forager.lake.internal.handler.ChangingStorageHandler;
import dev.forager.lake.internal.handler.LakeTable;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.metastore.HiveMetaHook;
import org.apache.hadoop.hive.metastore.api.LockType;
import org.apache.hadoop.hive.ql.hooks.WriteEntity;
import org.apache.hadoop.hive.ql.metadata.VirtualColumn;

/** Creates, reads, writes and evolves Iceberg tables, with the metastore as their catalog. */
public final class IcebergStorageHandler extends ChangingStorageHandler {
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

  @Override
  public List<VirtualColumn> acidVirtualColumns() {
    return Arrays.asList(VirtualColumn.FILE_PATH, VirtualColumn.ROW_POSITION);
  }

  /** A commit finds its own conflicts, so writers need not wait for one another. */
  @Override
  public LockType getLockType(WriteEntity written) {
    return LockType.SHARED_READ;
  }

  @Override
  protected boolean allowsAlteration(String operation) {
    return operation.equals("REPLACE_COLUMNS");
  }
}
