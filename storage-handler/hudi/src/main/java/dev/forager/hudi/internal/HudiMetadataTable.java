package dev.forager.hudi.internal;

import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.apache.avro.generic.GenericRecord;
import org.apache.avro.generic.IndexedRecord;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hudi.avro.HoodieAvroReaderContext;
import org.apache.hudi.avro.model.HoodieMetadataRecord;
import org.apache.hudi.common.fs.FSUtils;
import org.apache.hudi.common.model.FileSlice;
import org.apache.hudi.common.schema.HoodieSchema;
import org.apache.hudi.common.schema.HoodieSchemaUtils;
import org.apache.hudi.common.table.HoodieTableMetaClient;
import org.apache.hudi.common.table.timeline.HoodieTimeline;
import org.apache.hudi.common.table.view.HoodieTableFileSystemView;
import org.apache.hudi.common.util.Option;
import org.apache.hudi.common.util.collection.ClosableIterator;
import org.apache.hudi.expression.Literal;
import org.apache.hudi.expression.Predicates;
import org.apache.hudi.metadata.HoodieMetadataPayload;
import org.apache.hudi.metadata.HoodieTableMetadata;
import org.apache.hudi.metadata.HoodieTableMetadataUtil;
import org.apache.hudi.metadata.MetadataPartitionType;
import org.apache.hudi.storage.StoragePath;

/**
 * Hudi's own index of a table's files, which still knows those of archived commits. Hudi's reader
 * of it needs a library that attaches itself to the JVM, so it is read here as any table is.
 */
final class HudiMetadataTable {
  private static final HoodieSchema SCHEMA =
      HoodieSchemaUtils.addMetadataFields(
          HoodieSchema.fromAvroSchema(HoodieMetadataRecord.getClassSchema()));

  private final StoragePath dataRoot;
  private final HoodieTableMetaClient index;
  private final MergeSettings settings;
  private final FileSlice slice;
  private final SliceLogs logs;

  HudiMetadataTable(HoodieTableMetaClient table, Configuration conf) throws IOException {
    dataRoot = table.getBasePath();
    Path root = new Path(HoodieTableMetadata.getMetadataTableBasePath(dataRoot).toUri());
    index = HudiTables.open(root, conf);
    settings = new MergeSettings(index, SCHEMA);
    HoodieTimeline writes = index.getActiveTimeline().getWriteTimeline();
    String last = writes.filterCompletedInstants().lastInstant().get().requestedTime();
    String partition = MetadataPartitionType.FILES.getPartitionPath();
    slice =
        new HoodieTableFileSystemView(
                index,
                writes.filterCompletedAndCompactionInstants(),
                index
                    .getStorage()
                    .listDirectEntries(new StoragePath(index.getBasePath(), partition)))
            .getLatestMergedFileSlicesBeforeOrOn(partition, last)
            .findFirst()
            .orElseThrow(() -> new IOException(root + " lists no files"));
    VisibleCommits commits =
        new VisibleCommits(writes, index.getActiveTimeline().getRollbackTimeline());
    logs = new SliceLogs(root, slice, last, commits, Collections.emptyList(), Optional.empty());
  }

  List<String> partitions() throws IOException {
    return lookUp(HoodieTableMetadata.RECORDKEY_PARTITION_LIST).stream()
        .map(name -> name.equals(HoodieTableMetadata.NON_PARTITIONED_NAME) ? "" : name)
        .collect(toList());
  }

  /** With their true paths, and no other detail. */
  List<FileStatus> files(String partition) throws IOException {
    StoragePath folder = FSUtils.constructAbsolutePath(dataRoot, partition);
    return lookUp(HoodieTableMetadataUtil.getPartitionIdentifierForFilesPartition(partition))
        .stream()
        .map(
            name ->
                new FileStatus(1, false, 0, 0, 0, new Path(new StoragePath(folder, name).toUri())))
        .collect(toList());
  }

  private List<String> lookUp(String key) throws IOException {
    HoodieAvroReaderContext context =
        new HoodieAvroReaderContext(
            index.getStorageConf(),
            index.getTableConfig(),
            Option.empty(),
            Option.of(Predicates.in(null, Collections.singletonList(Literal.from(key)))));
    try (ClosableIterator<IndexedRecord> records =
        logs.reader(index, context, settings, slice.getBaseFile())
            .withDataSchema(SCHEMA)
            .withRequestedSchema(SCHEMA)
            .build()
            .getClosableIterator()) {
      while (records.hasNext()) {
        GenericRecord record = (GenericRecord) records.next();
        if (record.get(HoodieMetadataPayload.KEY_FIELD_NAME).toString().equals(key)) {
          return new HoodieMetadataPayload(Option.of(record)).getFilenames();
        }
      }
      return Collections.emptyList();
    }
  }
}
