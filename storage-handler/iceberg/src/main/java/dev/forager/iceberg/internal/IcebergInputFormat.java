package dev.forager.iceberg.internal;

import dev.forager.lake.internal.read.LakeInputFormat;
import dev.forager.lake.internal.read.LakeSplit;
import dev.forager.lake.internal.read.Rows;
import dev.forager.lake.internal.read.Scan;
import dev.forager.lake.internal.vector.Batch;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.mapred.JobConf;

/** The metastore keeps this name with each table. */
public final class IcebergInputFormat extends LakeInputFormat {
  @Override
  protected List<LakeSplit> plan(List<Scan> scans, JobConf job) throws IOException {
    List<LakeSplit> splits = new ArrayList<>();
    for (Scan scan : scans) {
      for (Piece piece : new IcebergTable(scan.table(), job).plan(scan)) {
        splits.add(
            new LakeSplit(scan.table().location(), splits.size(), piece.ranges.sizeBytes(), piece));
      }
    }
    return splits;
  }

  @Override
  protected Rows open(LakeSplit split, Scan scan, Batch batch, JobConf job) throws IOException {
    return new IcebergRows(split.content(Piece.class), scan, batch, job);
  }
}
