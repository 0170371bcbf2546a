package dev.forager.hudi.internal;

import dev.forager.common.internal.scan.JobState;
import dev.forager.lake.internal.read.LakeScan;
import dev.forager.lake.internal.read.LakeSplit;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hudi.common.table.HoodieTableMetaClient;

/**
 * Plans the splits of a query. A fetch asks for each partition apart, so the planner lasts as long
 * as its job.
 */
public final class HudiSplitPlanner {

  private static final long DEFAULT_SPLIT_BYTES = 256L << 20;

  /** A copy, which does not keep the job alive. */
  private final JobConf conf;

  private final Set<Path> roots = new HashSet<>();
  private final Map<List<?>, HudiSnapshot> snapshots = new HashMap<>();

  private HudiSplitPlanner(JobConf job) {
    conf = new JobConf(job);
  }

  public static HudiSplitPlanner of(JobConf job) {
    return JobState.shared(job, HudiSplitPlanner.class, () -> new HudiSplitPlanner(job));
  }

  public List<LakeSplit> plan(List<LakeScan> scans, JobConf job) throws IOException {
    List<LakeSplit> splits = new ArrayList<>();
    long splitBytes =
        Math.max(
            1, job.getLong("mapreduce.input.fileinputformat.split.maxsize", DEFAULT_SPLIT_BYTES));
    for (LakeScan scan : scans) {
      for (SliceSplit slice : slices(scan, HudiReadOptions.of(scan.table().properties(), job))) {
        for (SliceSplit part : slice.split(splitBytes)) {
          splits.add(new LakeSplit(scan.table().location(), splits.size(), part.bytes(), part));
        }
      }
    }
    return splits;
  }

  private List<SliceSplit> slices(LakeScan scan, HudiReadOptions options) throws IOException {
    Optional<Path> folder = TableFolders.behind(scan, conf);
    if (!folder.isPresent()) {
      return Collections.emptyList();
    }
    Optional<Path> root = options.readsAllFiles() ? Optional.empty() : rootOf(folder.get());
    if (!root.isPresent()) {
      return FilesWithoutTimeline.in(folder.get(), options, conf);
    }
    List<?> key = Arrays.asList(root.get(), options.asOf());
    if (!snapshots.containsKey(key)) {
      snapshots.put(key, new HudiSnapshot(root.get(), options.asOf(), conf));
    }
    return snapshots.get(key).slices(folder.get(), scan.table().columns(), options.mergesLogs());
  }

  private Optional<Path> rootOf(Path folder) throws IOException {
    Optional<Path> known = TableFolders.upFrom(folder).stream().filter(roots::contains).findFirst();
    if (known.isPresent()) {
      return known;
    }
    FileSystem files = folder.getFileSystem(conf);
    for (Path candidate : TableFolders.upFrom(folder)) {
      if (files.exists(new Path(candidate, HoodieTableMetaClient.METAFOLDER_NAME))) {
        roots.add(candidate);
        return Optional.of(candidate);
      }
    }
    return Optional.empty();
  }
}
