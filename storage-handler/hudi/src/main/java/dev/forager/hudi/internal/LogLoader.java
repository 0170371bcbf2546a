package dev.forager.hudi.internal;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.apache.avro.generic.IndexedRecord;
import org.apache.hudi.common.config.TypedProperties;
import org.apache.hudi.common.engine.HoodieReaderContext;
import org.apache.hudi.common.model.HoodieBaseFile;
import org.apache.hudi.common.table.HoodieTableMetaClient;
import org.apache.hudi.common.table.log.HoodieMergedLogRecordReader;
import org.apache.hudi.common.table.read.BaseFileUpdateCallback;
import org.apache.hudi.common.table.read.HoodieReadStats;
import org.apache.hudi.common.table.read.InputSplit;
import org.apache.hudi.common.table.read.ReaderParameters;
import org.apache.hudi.common.table.read.UpdateProcessor;
import org.apache.hudi.common.table.read.buffer.FileGroupRecordBufferLoader;
import org.apache.hudi.common.table.read.buffer.HoodieFileGroupRecordBuffer;
import org.apache.hudi.common.util.Option;
import org.apache.hudi.common.util.collection.Pair;
import org.apache.hudi.storage.HoodieStorage;

/**
 * Has Hudi scan a slice's logs. Its default loader would read the timeline again in each task, and
 * pass over damage.
 */
final class LogLoader implements FileGroupRecordBufferLoader<IndexedRecord> {
  private static final int STREAM_BUFFER_BYTES = 1 << 20;

  private final SliceLogs logs;
  private final MergeSettings settings;

  LogLoader(SliceLogs logs, MergeSettings settings) {
    this.logs = logs;
    this.settings = settings;
  }

  @Override
  public Pair<HoodieFileGroupRecordBuffer<IndexedRecord>, List<String>> getRecordBuffer(
      HoodieReaderContext<IndexedRecord> context,
      HoodieStorage storage,
      InputSplit slice,
      List<String> orderingFields,
      HoodieTableMetaClient table,
      TypedProperties properties,
      ReaderParameters parameters,
      HoodieReadStats statistics,
      Option<BaseFileUpdateCallback<IndexedRecord>> callback) {
    LogBuffer buffer =
        new LogBuffer(
            context,
            table,
            slice.getBaseFileOption().map(HoodieBaseFile::getCommitTime).orElse(null),
            properties,
            orderingFields,
            UpdateProcessor.create(statistics, context, false, callback, properties),
            settings);
    try (HoodieMergedLogRecordReader<IndexedRecord> scan =
        HoodieMergedLogRecordReader.<IndexedRecord>newBuilder()
            .withHoodieReaderContext(context)
            .withMetaClient(table)
            .withStorage(storage)
            .withPartition(slice.getPartitionPath())
            .withLogFiles(slice.getLogFiles())
            .withBufferSize(STREAM_BUFFER_BYTES)
            .withInstantRange(Option.of(logs.commits))
            .withAllowInflightInstants(true)
            .withRecordBuffer(buffer)
            .build()) {
      if (scan.getTotalCorruptBlocks() > 0) {
        logs.checkNoCommittedBlockIsDamaged(storage);
      }
      return Pair.of(buffer, scan.getValidBlockInstants());
    } catch (IOException e) {
      buffer.close();
      throw new UncheckedIOException(e.getMessage(), e);
    } catch (RuntimeException e) {
      buffer.close();
      throw e;
    }
  }
}
