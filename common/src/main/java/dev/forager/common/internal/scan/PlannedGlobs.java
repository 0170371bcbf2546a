package dev.forager.common.internal.scan;

import dev.forager.common.internal.hive.HiveReflection;
import dev.forager.core.internal.files.TableLocation;
import java.util.Map;
import java.util.Optional;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.plan.MapWork;
import org.apache.hadoop.hive.ql.plan.PartitionDesc;

/** Finds the input paths of a plan that stand for a glob in LOCATION. */
public final class PlannedGlobs {
  private final Map<Path, PartitionDesc> partitions;

  PlannedGlobs(MapWork work) {
    partitions = HiveReflection.map(work, "getPathToPartitionInfo");
  }

  /**
   * On Tez an input is the glob itself. For MapReduce, Hive has taken that for an empty folder, and
   * put one of its own in its place.
   */
  public Optional<Path> behind(Path input) {
    return Optional.ofNullable(
            partitions.getOrDefault(
                input, partitions.get(Path.getPathWithoutSchemeAndAuthority(input))))
        .filter(partition -> !standsForNoPartitions(partition))
        .map(partition -> partition.getProperties().getProperty("location"))
        .filter(location -> location.contains(":/") && new TableLocation(location).isGlob())
        .map(Path::new);
  }

  private static boolean standsForNoPartitions(PartitionDesc partition) {
    return !partition.getTableDesc().getProperties().getProperty("partition_columns", "").isEmpty()
        && (partition.getPartSpec() == null || partition.getPartSpec().isEmpty());
  }
}
