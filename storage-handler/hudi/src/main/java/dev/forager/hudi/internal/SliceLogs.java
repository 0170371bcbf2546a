package dev.forager.hudi.internal;

import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import org.apache.avro.generic.IndexedRecord;
import org.apache.hadoop.fs.Path;
import org.apache.hudi.common.engine.HoodieReaderContext;
import org.apache.hudi.common.model.FileSlice;
import org.apache.hudi.common.model.HoodieBaseFile;
import org.apache.hudi.common.model.HoodieLogFile;
import org.apache.hudi.common.table.HoodieTableMetaClient;
import org.apache.hudi.common.table.log.HoodieLogFormat;
import org.apache.hudi.common.table.log.block.HoodieCorruptBlock;
import org.apache.hudi.common.table.log.block.HoodieLogBlock;
import org.apache.hudi.common.table.read.HoodieFileGroupReader;
import org.apache.hudi.common.util.Option;
import org.apache.hudi.internal.schema.InternalSchema;
import org.apache.hudi.storage.HoodieStorage;
import org.apache.hudi.storage.StoragePath;

/**
 * The log files of a file slice in their order, and all that merging them needs of the timeline.
 */
final class SliceLogs implements Serializable {
  private static final long serialVersionUID = 1L;

  final String root;
  final VisibleCommits commits;
  private final String partition;
  private final String lastInstant;

  /** Null unless schema-on-read has renamed or dropped a field. */
  private final InternalSchema fieldIds;

  private final LinkedHashMap<String, Long> sizeByPath = new LinkedHashMap<>();
  private final ArrayList<CommittedWrite> knownWrites;

  SliceLogs(
      Path root,
      FileSlice slice,
      String lastInstant,
      VisibleCommits commits,
      List<CommittedWrite> knownWrites,
      Optional<InternalSchema> fieldIds) {
    this.root = root.toString();
    partition = slice.getPartitionPath();
    this.lastInstant = lastInstant;
    this.commits = commits;
    this.knownWrites = new ArrayList<>(knownWrites);
    this.fieldIds = fieldIds.orElse(null);
    slice.getLogFiles().forEach(log -> sizeByPath.put(log.getPath().toString(), log.getFileSize()));
  }

  long bytes() {
    return sizeByPath.values().stream().mapToLong(Long::longValue).sum();
  }

  /** Hudi's reader of these logs, which still needs its schemas. */
  HoodieFileGroupReader.HoodieFileGroupReaderBuilder<IndexedRecord> reader(
      HoodieTableMetaClient table,
      HoodieReaderContext<IndexedRecord> context,
      MergeSettings settings,
      Option<HoodieBaseFile> baseFile) {
    return HoodieFileGroupReader.<IndexedRecord>builder()
        .withReaderContext(context)
        .withHoodieTableMetaClient(table)
        .withLatestCommitTime(lastInstant)
        .withPartitionPath(partition)
        .withBaseFileOption(baseFile)
        .withLogFiles(files().stream())
        .withInternalSchemaOpt(Option.ofNullable(fieldIds))
        .withProps(settings.properties())
        .withShouldUseRecordPosition(true)
        .withRecordBufferLoader(new LogLoader(this, settings));
  }

  private List<HoodieLogFile> files() {
    return sizeByPath.entrySet().stream()
        .map(log -> new HoodieLogFile(new StoragePath(log.getKey()), log.getValue()))
        .collect(toList());
  }

  /** A writer that died leaves a damaged block too, but in bytes that no commit claims. */
  void checkNoCommittedBlockIsDamaged(HoodieStorage storage) throws IOException {
    for (HoodieLogFile log : files()) {
      try (HoodieLogFormat.Reader blocks = HoodieLogFormat.newReader(storage, log, null)) {
        while (blocks.hasNext()) {
          HoodieLogBlock block = blocks.next();
          if (block instanceof HoodieCorruptBlock
              && isCommitted(log, block.getBlockContentLocation().get())) {
            throw new IOException(
                "Cannot read " + log.getPath() + ": a committed block in it is damaged");
          }
        }
      }
    }
  }

  private boolean isCommitted(
      HoodieLogFile log, HoodieLogBlock.HoodieLogBlockContentLocation block) {
    long end = block.getBlockEndPos();
    return knownWrites.stream()
        .anyMatch(
            write ->
                write.file.equals(log.getFileName())
                    && write.overlaps(end - block.getBlockSize(), end));
  }

  @Override
  public String toString() {
    return sizeByPath.keySet().iterator().next();
  }
}
