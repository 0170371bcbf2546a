package dev.forager.paimon.internal;

import static java.util.stream.Collectors.toList;

import dev.forager.common.internal.rows.CarriedRow;
import dev.forager.lake.internal.type.ColumnMatch;
import dev.forager.lake.internal.type.StoredType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.plan.ExprNodeConstantDesc;
import org.apache.hadoop.hive.ql.plan.ExprNodeDesc;
import org.apache.hadoop.hive.ql.plan.ExprNodeGenericFuncDesc;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.serde2.objectinspector.ConstantObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;
import org.apache.paimon.data.InternalRow;
import org.apache.paimon.schema.TableSchema;
import org.apache.paimon.table.sink.FixedBucketRowKeyExtractor;
import org.apache.paimon.table.sink.RowPartitionKeyExtractor;
import org.apache.paimon.types.DataType;

/**
 * A number that all rows of a bucket share. Its arguments are a schema of the columns that place a
 * row, and then their values. Dynamic buckets are dealt out by one writer a partition, so all of a
 * partition's share the number.
 */
public final class BucketKey extends GenericUDF {
  private static final String NAME = "paimon_bucket";

  private transient StructObjectInspector inspector;
  private transient PaimonRowConverter converter;
  private transient ToIntFunction<InternalRow> key;

  /** Empty if the definition leaves out a column that places a row. */
  static Optional<Function<List<ExprNodeDesc>, ExprNodeDesc>> of(
      TableSchema schema, ColumnMatch<DataType> match) {
    List<String> placing =
        Stream.of(schema.partitionKeys(), schema.bucketKeys(), schema.primaryKeys())
            .flatMap(List::stream)
            .distinct()
            .collect(toList());
    List<String> declared =
        match.parts().stream()
            .map(column -> schema.fieldNames().get(column.position()))
            .collect(toList());
    if (!declared.containsAll(placing)) {
      return Optional.empty();
    }
    TableSchema keys = schema.project(placing);
    return Optional.of(
        columns -> {
          List<ExprNodeDesc> arguments = new ArrayList<>();
          arguments.add(new ExprNodeConstantDesc(keys.toString()));
          keys.fieldNames().forEach(name -> arguments.add(columns.get(declared.indexOf(name))));
          return new ExprNodeGenericFuncDesc(
              TypeInfoFactory.intTypeInfo, new BucketKey(), NAME, arguments);
        });
  }

  @Override
  public ObjectInspector initialize(ObjectInspector[] arguments) {
    TableSchema schema =
        TableSchema.fromJson(
            ((ConstantObjectInspector) arguments[0]).getWritableConstantValue().toString());
    inspector =
        ObjectInspectorFactory.getStandardStructObjectInspector(
            schema.fieldNames(), Arrays.asList(arguments).subList(1, arguments.length));
    StoredType<DataType> stored = PaimonTypes.of(schema.logicalRowType());
    converter = new PaimonRowConverter(ColumnMatch.of(stored.type(), stored), schema);
    key = schema.numBuckets() > 0 ? ofFixedBuckets(schema) : ofPartitions(schema);
    return PrimitiveObjectInspectorFactory.javaIntObjectInspector;
  }

  private static ToIntFunction<InternalRow> ofFixedBuckets(TableSchema schema) {
    FixedBucketRowKeyExtractor place = new FixedBucketRowKeyExtractor(schema);
    return row -> {
      place.setRecord(row);
      return place.partition().hashCode() + place.bucket();
    };
  }

  private static ToIntFunction<InternalRow> ofPartitions(TableSchema schema) {
    RowPartitionKeyExtractor place = new RowPartitionKeyExtractor(schema);
    return row -> place.partition(row).hashCode();
  }

  @Override
  public Object evaluate(DeferredObject[] arguments) throws HiveException {
    Object[] values = new Object[arguments.length - 1];
    for (int i = 0; i < values.length; i++) {
      values[i] = arguments[i + 1].get();
    }
    CarriedRow row = new CarriedRow();
    row.set(values, inspector);
    return key.applyAsInt(converter.convert(row));
  }

  /** Hive makes a column's name of this, which the schema's dots would break. */
  @Override
  public String getDisplayString(String[] arguments) {
    return getStandardDisplayString(NAME, Arrays.copyOfRange(arguments, 1, arguments.length));
  }
}
