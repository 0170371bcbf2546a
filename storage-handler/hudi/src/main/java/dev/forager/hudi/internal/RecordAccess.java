package dev.forager.hudi.internal;

import static java.util.stream.Collectors.toList;

import java.io.Serializable;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.apache.avro.Schema;
import org.apache.avro.generic.IndexedRecord;
import org.apache.avro.util.Utf8;
import org.apache.hudi.avro.AvroRecordContext;
import org.apache.hudi.common.schema.HoodieSchema;
import org.apache.hudi.common.table.HoodieTableConfig;
import org.apache.hudi.common.util.OrderingValues;
import org.apache.hudi.common.util.collection.ArrayComparable;

/**
 * How Hudi's reader looks into records. A deletion carries its ordering value in the class that its
 * writer used, which Hudi's own access for Avro would compare with a record's as it is.
 */
@SuppressWarnings({"rawtypes", "unchecked", "serial"}) // Hudi's are raw, and this never travels.
final class RecordAccess extends AvroRecordContext {
  private final HoodieSchema requested;
  private final List<Schema> orderingTypes;

  RecordAccess(HoodieTableConfig config, HoodieSchema table, HoodieSchema requested) {
    super(config, config.getPayloadClass());
    this.requested = requested;
    orderingTypes =
        config.getOrderingFields().stream()
            .map(path -> AvroValues.typeAt(table.toAvroSchema(), path).get())
            .collect(toList());
  }

  /** Hudi's own converts the record's schema for each value. */
  @Override
  public Object getValue(IndexedRecord record, HoodieSchema schema, String path) {
    int dot = path.indexOf('.');
    Schema.Field field = record.getSchema().getField(dot < 0 ? path : path.substring(0, dot));
    Object value = field == null ? null : record.get(field.pos());
    return dot < 0 || value == null
        ? value
        : getValue((IndexedRecord) value, schema, path.substring(dot + 1));
  }

  @Override
  public Comparable getOrderingValue(
      IndexedRecord record, HoodieSchema schema, List<String> paths) {
    return OrderingValues.create(
        paths,
        path -> {
          Object value = getValue(record, schema, path);
          return value == null
              ? OrderingValues.getDefault()
              : comparable(value, orderingTypes.get(paths.indexOf(path)));
        });
  }

  @Override
  public Comparable convertOrderingValueToEngineType(Comparable deleted) {
    if (OrderingValues.isCommitTimeOrderingValue(deleted) || orderingTypes.isEmpty()) {
      return OrderingValues.getDefault();
    }
    List<Comparable> values =
        deleted instanceof ArrayComparable
            ? OrderingValues.getValues((ArrayComparable) deleted)
            : Collections.singletonList(deleted);
    return OrderingValues.create(
        IntStream.range(0, values.size())
            .mapToObj(i -> comparable(values.get(i), orderingTypes.get(i)))
            .toArray(Comparable[]::new));
  }

  /** Avro's form of the value, but for a decimal, whose bytes are in another order. */
  private static Comparable comparable(Object value, Schema type) {
    if (value instanceof Utf8) {
      return (Utf8) value;
    }
    Serializable plain = AvroValues.plain(value, type);
    return (Comparable) (plain instanceof BigDecimal ? plain : AvroValues.ofPlain(plain, type));
  }

  /** The requested fields are found by name, so no record needs copying to leave out the others. */
  @Override
  @SuppressWarnings("ReferenceEquality") // An equal schema may stand for renamed fields.
  public UnaryOperator<IndexedRecord> projectRecord(
      HoodieSchema from, HoodieSchema to, Map<String, String> renamed) {
    return to == requested ? UnaryOperator.identity() : super.projectRecord(from, to, renamed);
  }
}
