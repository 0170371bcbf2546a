package dev.forager.lake.internal.handler;

import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.hadoop.hive.common.FileUtils;
import org.apache.hadoop.hive.metastore.api.FieldSchema;
import org.apache.hadoop.hive.ql.ErrorMsg;
import org.apache.hadoop.hive.ql.ddl.table.partition.show.ShowPartitionsDesc;
import org.apache.hadoop.hive.ql.exec.ExprNodeEvaluator;
import org.apache.hadoop.hive.ql.exec.ExprNodeEvaluatorFactory;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.metadata.Table;
import org.apache.hadoop.hive.ql.plan.ExprNodeDesc;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorConverters;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorUtils;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;

/** Answers SHOW PARTITIONS, with its PARTITION, WHERE, ORDER BY and LIMIT clauses. */
final class PartitionListing {
  private final LakeTable stored;
  private final List<String> storedKeys;

  /** What the clauses can name, and number. */
  private final List<FieldSchema> declaredKeys;

  private final List<ObjectInspector> inspectors = new ArrayList<>();

  PartitionListing(Table table, LakeTable stored) throws HiveException {
    this.stored = stored;
    storedKeys =
        stored.partitionKeys().stream().map(key -> key.toLowerCase(Locale.ROOT)).collect(toList());
    if (storedKeys.isEmpty()) {
      throw new HiveException(ErrorMsg.TABLE_NOT_PARTITIONED, table.getTableName());
    }
    declaredKeys = LakePartitions.keys(table, stored);
    for (FieldSchema key : declaredKeys) {
      inspectors.add(
          PrimitiveObjectInspectorFactory.getPrimitiveJavaObjectInspector(
              TypeInfoFactory.getPrimitiveTypeInfo(key.getType())));
    }
  }

  List<String> names(ShowPartitionsDesc statement) throws HiveException, IOException {
    List<StoredPartition> partitions = new ArrayList<>(stored.partitions());
    if (statement.getPartSpec() != null) {
      partitions.removeIf(partition -> !has(partition, statement.getPartSpec()));
    }
    if (statement.getCond() != null) {
      partitions = where(statement.getCond(), partitions);
    }
    partitions.sort(Comparator.comparing(this::name));
    if (statement.getOrder() != null) {
      partitions.sort(order(statement.getOrder()));
    }
    return partitions.stream()
        .limit(statement.getLimit() < 0 ? Long.MAX_VALUE : statement.getLimit())
        .map(this::name)
        .collect(toList());
  }

  private String name(StoredPartition partition) {
    return FileUtils.makePartName(storedKeys, partition.values);
  }

  private String text(StoredPartition partition, String key) {
    return partition.values.get(storedKeys.indexOf(key));
  }

  private boolean has(StoredPartition partition, Map<String, String> values) {
    return values.keySet().stream().allMatch(key -> text(partition, key).equals(values.get(key)));
  }

  private List<StoredPartition> where(ExprNodeDesc condition, List<StoredPartition> partitions)
      throws HiveException {
    ExprNodeEvaluator<?> evaluator = ExprNodeEvaluatorFactory.get(condition);
    PrimitiveObjectInspector verdict =
        (PrimitiveObjectInspector)
            evaluator.initialize(
                ObjectInspectorFactory.getStandardStructObjectInspector(
                    declaredKeys.stream().map(FieldSchema::getName).collect(toList()), inspectors));
    List<StoredPartition> kept = new ArrayList<>();
    for (StoredPartition partition : partitions) {
      Object[] row = new Object[declaredKeys.size()];
      Arrays.setAll(row, key -> value(partition, key));
      if (Boolean.TRUE.equals(verdict.getPrimitiveJavaObject(evaluator.evaluate(row)))) {
        kept.add(partition);
      }
    }
    return kept;
  }

  /** Hive gives the keys' positions and then their directions, as in {@code 1,0:-+}. */
  private Comparator<StoredPartition> order(String clause) {
    String[] keys = clause.substring(0, clause.indexOf(':')).split(",", -1);
    String directions = clause.substring(clause.indexOf(':') + 1);
    List<Comparator<StoredPartition>> orders = new ArrayList<>();
    for (int i = 0; i < keys.length; i++) {
      Comparator<StoredPartition> ascending = ascending(Integer.parseInt(keys[i]));
      orders.add(directions.charAt(i) == '+' ? ascending : ascending.reversed());
    }
    return orders.stream().reduce(Comparator::thenComparing).get();
  }

  private Comparator<StoredPartition> ascending(int key) {
    ObjectInspector type = inspectors.get(key);
    return Comparator.comparing(
        partition -> value(partition, key),
        Comparator.nullsLast(
            (left, right) -> ObjectInspectorUtils.compare(left, type, right, type)));
  }

  private Object value(StoredPartition partition, int key) {
    String text = text(partition, declaredKeys.get(key).getName());
    return text.equals(stored.nullPartitionName())
        ? null
        : ObjectInspectorConverters.getConverter(
                PrimitiveObjectInspectorFactory.javaStringObjectInspector, inspectors.get(key))
            .convert(text);
  }
}
