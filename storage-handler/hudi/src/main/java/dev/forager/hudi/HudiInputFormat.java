package dev.forager.hudi;

import dev.forager.hudi.internal.Planner;
import dev.forager.hudi.internal.Slice;
import dev.forager.lake.internal.read.LakeInputFormat;
import dev.forager.lake.internal.read.LakeSplit;
import dev.forager.lake.internal.read.Rows;
import dev.forager.lake.internal.read.Scan;
import dev.forager.lake.internal.vector.Batch;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.mapred.JobConf;

/** Reads a Hudi table, or a folder of its base files, for {@link HudiSerDe}. */
public class HudiInputFormat extends LakeInputFormat {
  @Override
  protected List<LakeSplit> plan(List<Scan> scans, JobConf job) throws IOException {
    return Planner.of(job).plan(scans, job);
  }

  @Override
  protected Rows open(LakeSplit split, Scan scan, Batch batch, JobConf job) throws IOException {
    return split.content(Slice.class).open(scan, batch, job);
  }
}
