package dev.forager.lake.internal.handler;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toMap;

import dev.forager.common.internal.rows.HiveValues;
import dev.forager.core.internal.InvalidTableException;
import dev.forager.lake.internal.LakeDefinition;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.hadoop.hive.common.FileUtils;
import org.apache.hadoop.hive.ql.metadata.Table;

/** The PARTITION clause of a statement, on a table whose partitions Hive knows nothing of. */
final class PartitionClause {
  static final String STATIC_VALUE = "forager.write.partition.";

  private PartitionClause() {}

  /**
   * Checks the clause, and notes its static values on Hive's copy of the table, whose properties
   * are all that tasks and the commit are given.
   */
  static void accept(Table table, Map<String, String> clause, List<String> partitionKeys) {
    List<String> columns =
        table.getCols().stream()
            .map(org.apache.hadoop.hive.metastore.api.FieldSchema::getName)
            .collect(toList());
    for (Map.Entry<String, String> entry : clause.entrySet()) {
      String key = entry.getKey();
      if (!columns.contains(key) || partitionKeys.stream().noneMatch(key::equalsIgnoreCase)) {
        throw new InvalidTableException(
            key
                + " is no declared partition column of "
                + table.getTableName()
                + ", which is partitioned by "
                + partitionKeys);
      }
      if (entry.getValue() != null) {
        checkValue(key, entry.getValue(), table.getCols().get(columns.indexOf(key)).getType());
        table.setProperty(STATIC_VALUE + key, entry.getValue());
      }
    }
    columns.removeIf(column -> clause.get(column) != null);
    checkDynamicComeLast(columns, clause);
  }

  /** Hive would write NULL for a value of the wrong type. */
  private static void checkValue(String key, String value, String type) {
    if (HiveValues.parse(value, type) == null) {
      throw new InvalidTableException(
          "Invalid value '" + value + "' for partition column " + key + " of type " + type);
    }
  }

  /** Users put dynamic partition values last, but Hive takes them in the table's order. */
  private static void checkDynamicComeLast(List<String> selected, Map<String, String> clause) {
    long dynamic = clause.values().stream().filter(Objects::isNull).count();
    if (!selected.stream().skip(selected.size() - dynamic).allMatch(clause::containsKey)) {
      throw new InvalidTableException(
          "Dynamic partition columns must be the table's last: leave them out of the PARTITION clause, and select "
              + selected
              + " in that order");
    }
  }

  /** Unlike Hive's names of partitions, this keeps an empty value. */
  static String toName(Map<String, String> values) {
    return values.entrySet().stream()
        .map(
            value ->
                Stream.of(value.getKey(), value.getValue())
                    .map(text -> FileUtils.escapePathName("." + text))
                    .collect(joining("=")))
        .collect(joining("/"));
  }

  static Map<String, String> ofName(String name) {
    return Stream.of(name.split("/", -1))
        .map(value -> value.split("=", 2))
        .collect(
            toMap(
                pair -> FileUtils.unescapePathName(pair[0]).substring(1),
                pair -> FileUtils.unescapePathName(pair[1]).substring(1)));
  }

  static Map<String, String> staticValues(LakeDefinition table) {
    return table.properties().under(STATIC_VALUE);
  }

  /** The partition that a write names, if it gives every key a value. */
  static Optional<Map<String, String>> wholePartition(LakeDefinition table, List<String> keys) {
    Map<String, String> values = new LinkedHashMap<>();
    keys.forEach(key -> values.put(key, staticValues(table).get(key.toLowerCase(Locale.ROOT))));
    return values.containsValue(null) ? Optional.empty() : Optional.of(values);
  }
}
