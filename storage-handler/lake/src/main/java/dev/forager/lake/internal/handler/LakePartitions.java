package dev.forager.lake.internal.handler;

import static java.util.stream.Collectors.toList;

import dev.forager.common.internal.hive.HiveReflection;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.apache.hadoop.hive.common.FileUtils;
import org.apache.hadoop.hive.metastore.api.FieldSchema;
import org.apache.hadoop.hive.ql.ErrorMsg;
import org.apache.hadoop.hive.ql.ddl.table.partition.show.ShowPartitionsDesc;
import org.apache.hadoop.hive.ql.metadata.HiveException;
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

  static List<String> show(ShowPartitionsDesc statement, Table table, LakeTable stored)
      throws HiveException, IOException {
    Map<String, String> wanted =
        statement.getPartSpec() == null ? Collections.emptyMap() : statement.getPartSpec();
    List<String> keys =
        stored.partitionKeys().stream().map(key -> key.toLowerCase(Locale.ROOT)).collect(toList());
    if (keys.isEmpty()) {
      throw new HiveException(ErrorMsg.TABLE_NOT_PARTITIONED, table.getTableName());
    }
    return stored.partitions().stream()
        .map(partition -> partition.values)
        .filter(
            values ->
                wanted.keySet().stream()
                    .allMatch(key -> values.get(keys.indexOf(key)).equals(wanted.get(key))))
        .map(values -> FileUtils.makePartName(keys, values))
        .sorted()
        .limit(statement.getLimit() < 0 ? Long.MAX_VALUE : statement.getLimit())
        .collect(toList());
  }
}
