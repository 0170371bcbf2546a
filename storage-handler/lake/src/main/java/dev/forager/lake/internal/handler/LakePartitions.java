package dev.forager.lake.internal.handler;

import static java.util.stream.Collectors.toList;

import dev.forager.common.internal.hive.HiveReflection;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.hive.metastore.api.FieldSchema;
import org.apache.hadoop.hive.ql.metadata.Table;
import org.apache.hadoop.hive.ql.parse.TransformSpec;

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

  static TransformSpec identity(FieldSchema column) {
    TransformSpec spec = new TransformSpec();
    spec.setColumnName(column.getName());
    spec.setTransformType(TransformSpec.TransformType.IDENTITY);
    // From Hive 4.2 on, no parameter is null.
    HiveReflection.offer(spec, "setTransformParam", Optional.empty());
    return spec;
  }
}
