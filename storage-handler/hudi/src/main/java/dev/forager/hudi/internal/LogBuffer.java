package dev.forager.hudi.internal;

import java.io.IOException;
import java.io.Serializable;
import java.util.List;
import org.apache.avro.generic.IndexedRecord;
import org.apache.hudi.avro.HoodieAvroUtils;
import org.apache.hudi.common.config.RecordMergeMode;
import org.apache.hudi.common.config.TypedProperties;
import org.apache.hudi.common.engine.HoodieReaderContext;
import org.apache.hudi.common.table.HoodieTableMetaClient;
import org.apache.hudi.common.table.log.block.HoodieDeleteBlock;
import org.apache.hudi.common.table.read.BufferedRecord;
import org.apache.hudi.common.table.read.BufferedRecordMerger;
import org.apache.hudi.common.table.read.BufferedRecordMergerFactory;
import org.apache.hudi.common.table.read.UpdateProcessor;
import org.apache.hudi.common.table.read.buffer.PositionBasedFileGroupRecordBuffer;
import org.apache.hudi.common.util.HoodieRecordUtils;
import org.apache.hudi.common.util.collection.ClosableIterator;
import org.apache.hudi.common.util.collection.ExternalSpillableMap;

/** Hudi's buffer of what the logs make of each record, fitted to tables of its versions 0.x too. */
final class LogBuffer extends PositionBasedFileGroupRecordBuffer<IndexedRecord> {
  private static final long BYTES_AN_ENTRY = 150;
  private static final long BYTES_A_FIELD = 40;

  private final MergeSettings settings;
  private final BufferedRecordMerger<IndexedRecord> mergerWithBase;

  LogBuffer(
      HoodieReaderContext<IndexedRecord> context,
      HoodieTableMetaClient table,
      String baseInstant,
      TypedProperties properties,
      List<String> orderingFields,
      UpdateProcessor<IndexedRecord> updates,
      MergeSettings settings) {
    super(
        context,
        table,
        context.getMergeMode(),
        table.getTableConfig().getPartialUpdateMode(),
        baseInstant,
        properties,
        orderingFields,
        updates);
    this.settings = settings;
    mergerWithBase = bufferedRecordMerger;
    if (settings.isBeforeHudi1() && recordMergeMode == RecordMergeMode.CUSTOM) {
      // Those versions ask a payload by another method which of two logged records stands.
      bufferedRecordMerger =
          BufferedRecordMergerFactory.create(
              context,
              recordMergeMode,
              false,
              recordMerger.map(HoodieRecordUtils::mergerToPreCombineMode),
              readerSchema,
              payloadClasses,
              props,
              partialUpdateModeOpt);
    }
  }

  /** Hudi would weigh the records with a library that attaches itself to the JVM. */
  @Override
  protected ExternalSpillableMap<Serializable, BufferedRecord<IndexedRecord>> initializeRecordsMap(
      String unused) throws IOException {
    return new ExternalSpillableMap<>(
        Runtime.getRuntime().maxMemory() / 5,
        System.getProperty("java.io.tmpdir"),
        key -> BYTES_AN_ENTRY + key.toString().length(),
        change -> change.getRecord() == null ? 0 : weight(change.getRecord()),
        ExternalSpillableMap.DiskMapType.BITCASK,
        readerContext.getRecordSerializer(),
        false,
        LogBuffer.class.getSimpleName());
  }

  private static long weight(IndexedRecord record) {
    return BYTES_A_FIELD * record.getSchema().getFields().size()
        + 2L * HoodieAvroUtils.avroToBytes(record).length;
  }

  @Override
  public void processDeleteBlock(HoodieDeleteBlock block) throws IOException {
    super.processDeleteBlock(KryoDeletions.readable(block));
  }

  /** Before Hudi 1.0, a record that follows a deletion is new whatever its ordering value. */
  @Override
  public void processNextDataRecord(BufferedRecord<IndexedRecord> record, Serializable key)
      throws IOException {
    if (settings.isBeforeHudi1()) {
      BufferedRecord<IndexedRecord> earlier = records.get(key);
      if (earlier != null && earlier.isDelete()) {
        records.remove(key);
      }
    }
    super.processNextDataRecord(record, key);
  }

  /** Hudi calls this once the logs are scanned. */
  @Override
  public void setBaseFileIterator(ClosableIterator<IndexedRecord> base) {
    if (settings.isBeforeHudi1()) {
      bufferedRecordMerger = mergerWithBase;
    }
    super.setBaseFileIterator(base);
  }

  @Override
  protected boolean hasNextBaseRecord(IndexedRecord base, BufferedRecord<IndexedRecord> logged)
      throws IOException {
    if (logged == null || !settings.beatsAnyBaseRecord(logged)) {
      return super.hasNextBaseRecord(base, logged);
    }
    nextRecord = logged.isDelete() ? null : logged;
    return nextRecord != null;
  }
}
