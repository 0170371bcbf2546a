package dev.forager.iceberg.internal;

import dev.forager.core.internal.column.Batch;
import dev.forager.core.internal.scan.BatchReader;
import dev.forager.iceberg.internal.read.IcebergRows;
import dev.forager.iceberg.internal.read.IcebergSplit;
import dev.forager.lake.internal.LakeDefinition;
import dev.forager.lake.internal.handler.HandlerInputFormat;
import dev.forager.lake.internal.handler.LakeTable;
import dev.forager.lake.internal.read.LakeScan;
import dev.forager.lake.internal.read.LakeSplit;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;

/** The metastore keeps this name with each table. */
public final class IcebergInputFormat extends HandlerInputFormat {
  @Override
  protected LakeTable openTable(LakeDefinition table, Configuration conf) throws IOException {
    return new IcebergTable(table, conf);
  }

  @Override
  protected List<LakeSplit> planRows(List<LakeScan> scans, JobConf job) throws IOException {
    List<LakeSplit> splits = new ArrayList<>();
    for (LakeScan scan : scans) {
      for (IcebergSplit planned : IcebergTable.asItsStatementSeesIt(scan.table(), job).plan(scan)) {
        splits.add(
            new LakeSplit(
                scan.table().location(), splits.size(), planned.ranges.sizeBytes(), planned));
      }
    }
    return splits;
  }

  @Override
  protected BatchReader openRows(LakeSplit split, LakeScan scan, Batch batch, JobConf job)
      throws IOException {
    return new IcebergRows(split.content(IcebergSplit.class), scan, batch, job);
  }
}
