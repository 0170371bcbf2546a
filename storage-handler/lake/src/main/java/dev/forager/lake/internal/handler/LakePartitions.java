package dev.forager.lake.internal.handler;

import static java.util.stream.Collectors.toList;

import dev.forager.common.internal.hive.HiveVersion;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.metastore.api.FieldSchema;
import org.apache.hadoop.hive.metastore.api.hive_metastoreConstants;
import org.apache.hadoop.hive.ql.metadata.Table;
import org.apache.hadoop.hive.ql.parse.TransformSpec;
import org.apache.hadoop.hive.ql.session.SessionStateUtil;

/** Answers Hive's questions about the partitions of a table, which the metastore does not hold. */
final class LakePartitions {
  private LakePartitions() {}

  /** The declared columns that partition the stored table. */
  static List<FieldSchema> keys(Table table, LakeTable stored) {
    return stored.partitionKeys().stream()
        .flatMap(
            key ->
                table.getCols().stream().filter(column -> column.getName().equalsIgnoreCase(key)))
        .collect(toList());
  }

  /**
   * What the running CREATE is partitioned by. Hive has added plain partition columns to the
   * table's others.
   */
  static List<PartitionTerm> stated(Configuration conf) {
    if (!HiveVersion.V4.isRunning()) {
      return Collections.emptyList();
    }
    return ((List<?>)
            SessionStateUtil.getResource(conf, hive_metastoreConstants.PARTITION_TRANSFORM_SPEC)
                .orElse(Collections.emptyList()))
        .stream().map(spec -> PartitionTerm.of((TransformSpec) spec)).collect(toList());
  }

  static void state(List<PartitionTerm> terms, Configuration conf) {
    PendingInserts.runningStatement(conf)
        .addResource(
            hive_metastoreConstants.PARTITION_TRANSFORM_SPEC,
            terms.stream().map(PartitionTerm::toHive).collect(toList()));
  }

  /** The terms of the declared columns. */
  static List<PartitionTerm> terms(Table table, LakeTable stored) {
    return stored.partitionTerms().stream()
        .filter(
            term ->
                table.getCols().stream().anyMatch(column -> column.getName().equals(term.column)))
        .collect(toList());
  }
}
