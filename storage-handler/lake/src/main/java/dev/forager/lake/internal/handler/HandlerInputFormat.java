package dev.forager.lake.internal.handler;

import dev.forager.common.internal.scan.AsOf;
import dev.forager.core.internal.InvalidTableException;
import dev.forager.core.internal.column.Batch;
import dev.forager.core.internal.scan.BatchReader;
import dev.forager.lake.internal.LakeDefinition;
import dev.forager.lake.internal.read.LakeInputFormat;
import dev.forager.lake.internal.read.LakeScan;
import dev.forager.lake.internal.read.LakeSplit;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;

/** Reads a storage handler's table, or one of its {@linkplain MetadataTable metadata tables}. */
public abstract class HandlerInputFormat extends LakeInputFormat {
  protected abstract LakeTable openTable(LakeDefinition table, Configuration conf)
      throws IOException;

  protected abstract List<LakeSplit> planRows(List<LakeScan> scans, JobConf job) throws IOException;

  protected abstract BatchReader openRows(LakeSplit split, LakeScan scan, Batch batch, JobConf job)
      throws IOException;

  @Override
  protected final List<LakeSplit> plan(List<LakeScan> scans, JobConf job) throws IOException {
    if (scans.isEmpty() || !MetadataTable.of(scans.get(0).table()).isPresent()) {
      return planRows(scans, job);
    }
    if (!scans.get(0).asOf().equals(AsOf.NOW)) {
      throw new InvalidTableException(
          "A table's snapshots, files and partitions can only be read as they are now");
    }
    return Collections.singletonList(new LakeSplit(scans.get(0).table().location(), 0, 1, ""));
  }

  @Override
  protected final BatchReader open(LakeSplit split, LakeScan scan, Batch batch, JobConf job)
      throws IOException {
    Optional<MetadataTable> metadata = MetadataTable.of(scan.table());
    return metadata.isPresent()
        ? metadata.get().read(openTable(scan.table(), job).history(), batch)
        : openRows(split, scan, batch, job);
  }
}
