package dev.forager.hudi.internal;

import static java.util.stream.Collectors.toList;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericRecord;
import org.apache.hudi.avro.HoodieAvroUtils;
import org.apache.hudi.common.config.RecordMergeMode;
import org.apache.hudi.common.config.TypedProperties;
import org.apache.hudi.common.engine.RecordContext;
import org.apache.hudi.common.model.HoodieRecord;
import org.apache.hudi.common.model.HoodieRecordMerger;
import org.apache.hudi.common.schema.HoodieSchema;
import org.apache.hudi.common.schema.HoodieSchemaUtils;
import org.apache.hudi.common.table.read.BufferedRecord;

/**
 * Lays the columns that a MERGE INTO has set over the rest of the record. Hudi decides when, but
 * has this step for Spark's rows alone.
 */
final class PartialUpdateMerger implements HoodieRecordMerger {
  private static final long serialVersionUID = 1L;

  private final RecordMergeMode mode;
  private final HashMap<List<HoodieSchema>, HoodieSchema> unions = new HashMap<>();

  PartialUpdateMerger(RecordMergeMode mode) {
    this.mode = mode;
  }

  @SuppressWarnings("unchecked") // Hudi's ordering values are raw.
  private <T> boolean isLate(BufferedRecord<T> older, BufferedRecord<T> newer) {
    return mode == RecordMergeMode.EVENT_TIME_ORDERING
        && !HoodieRecordMerger.isCommitTimeOrderingDelete(older, newer)
        && older.getOrderingValue().compareTo(newer.getOrderingValue()) > 0;
  }

  @Override
  public <T> BufferedRecord<T> merge(
      BufferedRecord<T> older,
      BufferedRecord<T> newer,
      RecordContext<T> records,
      TypedProperties settings) {
    return isLate(older, newer) ? older : newer;
  }

  @Override
  public <T> BufferedRecord<T> partialMerge(
      BufferedRecord<T> older,
      BufferedRecord<T> newer,
      HoodieSchema wanted,
      RecordContext<T> records,
      TypedProperties settings) {
    BufferedRecord<T> winner = merge(older, newer, records, settings);
    if (older.isDelete() || newer.isDelete()) {
      return winner;
    }
    HoodieSchema both =
        union(
            wanted,
            records.getSchemaFromBufferRecord(older),
            records.getSchemaFromBufferRecord(newer));
    GenericRecord merged = new GenericData.Record(both.toAvroSchema());
    for (BufferedRecord<T> layer : Arrays.asList(isLate(older, newer) ? newer : older, winner)) {
      HoodieSchema schema = records.getSchemaFromBufferRecord(layer);
      // A partial update keeps the types of its day, which this promotes.
      GenericRecord values =
          HoodieAvroUtils.rewriteRecordWithNewSchema(
              records.convertToAvroRecord(layer.getRecord(), schema),
              union(wanted, schema).toAvroSchema());
      values
          .getSchema()
          .getFields()
          .forEach(field -> merged.put(field.name(), values.get(field.pos())));
    }
    return new BufferedRecord<>(
        winner.getRecordKey(),
        winner.getOrderingValue(),
        records.convertAvroRecord(merged),
        records.encodeSchema(both),
        winner.getHoodieOperation());
  }

  /** The wanted fields that any of the schemas has. */
  private HoodieSchema union(HoodieSchema wanted, HoodieSchema... schemas) {
    return unions.computeIfAbsent(
        Arrays.asList(schemas),
        all ->
            HoodieSchemaUtils.createNewSchemaFromFieldsWithReference(
                wanted,
                wanted.getFields().stream()
                    .filter(
                        field ->
                            all.stream()
                                .anyMatch(schema -> schema.getField(field.name()).isPresent()))
                    .map(HoodieSchemaUtils::createNewSchemaField)
                    .collect(toList())));
  }

  @Override
  public HoodieRecord.HoodieRecordType getRecordType() {
    return HoodieRecord.HoodieRecordType.AVRO;
  }

  @Override
  public String getMergingStrategy() {
    return mode == RecordMergeMode.EVENT_TIME_ORDERING
        ? EVENT_TIME_BASED_MERGE_STRATEGY_UUID
        : COMMIT_TIME_BASED_MERGE_STRATEGY_UUID;
  }
}
