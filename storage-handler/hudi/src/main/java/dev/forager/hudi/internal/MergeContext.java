package dev.forager.hudi.internal;

import java.io.IOException;
import java.util.Collections;
import org.apache.avro.generic.IndexedRecord;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hudi.avro.HoodieAvroReaderContext;
import org.apache.hudi.common.config.RecordMergeMode;
import org.apache.hudi.common.fs.FSUtils;
import org.apache.hudi.common.model.HoodieRecordMerger;
import org.apache.hudi.common.schema.HoodieSchema;
import org.apache.hudi.common.table.HoodieTableMetaClient;
import org.apache.hudi.common.util.Option;
import org.apache.hudi.common.util.collection.ClosableIterator;
import org.apache.hudi.storage.HoodieStorage;
import org.apache.hudi.storage.StoragePath;

/** What Hudi's reader leaves to each engine: reading Parquet, and merging partial updates. */
final class MergeContext extends HoodieAvroReaderContext {
  private final BaseFileColumns baseColumns;

  MergeContext(
      HoodieTableMetaClient table,
      BaseFileColumns baseColumns,
      HoodieSchema schema,
      HoodieSchema requested) {
    super(table.getStorageConf(), table.getTableConfig(), Option.empty(), Option.empty());
    this.baseColumns = baseColumns;
    recordContext = new RecordAccess(table.getTableConfig(), schema, requested);
  }

  /** The file is the base file, or a Parquet block inside a log, which Hudi renames by itself. */
  @Override
  public ClosableIterator<IndexedRecord> getFileRecordIterator(
      StoragePath file,
      long start,
      long length,
      HoodieSchema written,
      HoodieSchema wanted,
      HoodieStorage storage)
      throws IOException {
    return new ParquetRecords(
        new Path(file.toUri()),
        FSUtils.isLogFile(file)
            ? new BaseFileColumns(wanted.toString(), Collections.emptyMap())
            : baseColumns,
        wanted.toAvroSchema(),
        storage.getConf().unwrapAs(Configuration.class));
  }

  @Override
  public Option<HoodieRecordMerger> getRecordMerger(
      RecordMergeMode mode, String strategy, String classes) {
    return mode == RecordMergeMode.CUSTOM
        ? super.getRecordMerger(mode, strategy, classes)
        : Option.of(new PartialUpdateMerger(mode));
  }
}
