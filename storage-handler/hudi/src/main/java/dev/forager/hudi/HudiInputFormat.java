package dev.forager.hudi;

import dev.forager.core.internal.column.Batch;
import dev.forager.core.internal.scan.BatchReader;
import dev.forager.hudi.internal.HudiSplitPlanner;
import dev.forager.hudi.internal.SliceSplit;
import dev.forager.lake.internal.read.LakeInputFormat;
import dev.forager.lake.internal.read.LakeScan;
import dev.forager.lake.internal.read.LakeSplit;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.mapred.JobConf;

/** Reads a Hudi table, or a folder of its base files, for {@link HudiSerDe}. */
public class HudiInputFormat extends LakeInputFormat {
  @Override
  protected List<LakeSplit> plan(List<LakeScan> scans, JobConf job) throws IOException {
    return HudiSplitPlanner.of(job).plan(scans, job);
  }

  @Override
  protected BatchReader open(LakeSplit split, LakeScan scan, Batch batch, JobConf job)
      throws IOException {
    return split.content(SliceSplit.class).open(scan, batch, job);
  }
}
