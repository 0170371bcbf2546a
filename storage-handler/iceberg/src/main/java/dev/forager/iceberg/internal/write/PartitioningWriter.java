package dev.forager.iceberg.internal.write;

import static java.util.stream.Collectors.groupingBy;
import static org.apache.iceberg.TableProperties.PARQUET_COMPRESSION;
import static org.apache.iceberg.TableProperties.PARQUET_ROW_GROUP_SIZE_BYTES;
import static org.apache.iceberg.TableProperties.PARQUET_ROW_GROUP_SIZE_BYTES_DEFAULT;
import static org.apache.iceberg.TableProperties.WRITE_TARGET_FILE_SIZE_BYTES;
import static org.apache.iceberg.TableProperties.WRITE_TARGET_FILE_SIZE_BYTES_DEFAULT;

import dev.forager.iceberg.internal.table.BundledIceberg;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.apache.hadoop.fs.Path;
import org.apache.iceberg.BaseTable;
import org.apache.iceberg.DataFile;
import org.apache.iceberg.FileFormat;
import org.apache.iceberg.HasTableOperations;
import org.apache.iceberg.LocationProviders;
import org.apache.iceberg.PartitionKey;
import org.apache.iceberg.StaticTableOperations;
import org.apache.iceberg.Table;
import org.apache.iceberg.TableMetadata;
import org.apache.iceberg.data.InternalRecordWrapper;
import org.apache.iceberg.data.Record;
import org.apache.iceberg.data.parquet.GenericParquetReaders;
import org.apache.iceberg.io.CloseableIterable;
import org.apache.iceberg.io.OutputFileFactory;
import org.apache.iceberg.io.PartitionedFanoutWriter;
import org.apache.iceberg.parquet.Parquet;
import org.apache.iceberg.util.PropertyUtil;
import org.apache.iceberg.util.StructLikeWrapper;

/**
 * Writes rows into the files of any number of partitions. An open file holds a row group in memory,
 * so only the first partitions get one. The others are dealt out to a few spools, and each spool is
 * then written in the same way.
 */
final class PartitioningWriter implements Closeable {
  private static final int SPOOLS = 16;
  private static final int SPOOL_ROW_GROUP_BYTES = 1 << 20;
  private static final int MOST_OPEN_FILES = 64;

  private final Table table;
  private final Path folder;
  private final long openFiles;
  private final PartitionKey partition;
  private final InternalRecordWrapper internal;
  private final Set<PartitionKey> written = new HashSet<>();

  /** A spool is a file of the first partition that it takes, with the rows of all of them. */
  private final List<PartitionKey> spools = new ArrayList<>();

  private final Map<PartitionKey, PartitionKey> spoolOfPartition = new HashMap<>();
  private final PartitionedFanoutWriter<Record> files;
  private final PartitionedFanoutWriter<Record> spooled;

  PartitioningWriter(Table table, Path folder) {
    this.table = table;
    this.folder = folder;
    partition = new PartitionKey(table.spec(), table.schema());
    internal = new InternalRecordWrapper(table.schema().asStruct());
    long rowGroup = option(PARQUET_ROW_GROUP_SIZE_BYTES, PARQUET_ROW_GROUP_SIZE_BYTES_DEFAULT);
    openFiles =
        Math.max(1, Math.min(MOST_OPEN_FILES, Runtime.getRuntime().maxMemory() / 2 / rowGroup));
    files = fanout(Collections.emptyMap(), row -> partition);
    Map<String, String> spooling = new HashMap<>();
    spooling.put(PARQUET_ROW_GROUP_SIZE_BYTES, Integer.toString(SPOOL_ROW_GROUP_BYTES));
    spooling.put(PARQUET_COMPRESSION, "uncompressed");
    spooled = fanout(spooling, row -> spoolOfPartition.get(partition));
  }

  void write(Record row) throws IOException {
    partition.partition(internal.wrap(row));
    if (written.size() < openFiles && !written.contains(partition)) {
      written.add(partition.copy());
    }
    if (written.contains(partition)) {
      files.write(row);
      return;
    }
    if (!spoolOfPartition.containsKey(partition)) {
      if (spools.size() < SPOOLS) {
        spools.add(partition.copy());
      }
      spoolOfPartition.put(partition.copy(), spools.get(spoolOfPartition.size() % SPOOLS));
    }
    spooled.write(row);
  }

  List<DataFile> finish() throws IOException {
    List<DataFile> all = new ArrayList<>(Arrays.asList(files.dataFiles()));
    StructLikeWrapper keys = StructLikeWrapper.forType(table.spec().partitionType());
    for (List<DataFile> spool :
        Arrays.stream(spooled.dataFiles())
            .collect(groupingBy(file -> keys.copyFor(file.partition())))
            .values()) {
      try (PartitioningWriter next = new PartitioningWriter(table, folder)) {
        for (DataFile part : spool) {
          drain(BundledIceberg.location(part), next);
        }
        all.addAll(next.finish());
      }
    }
    return all;
  }

  private void drain(String spool, PartitioningWriter into) throws IOException {
    try (CloseableIterable<Record> rows =
        Parquet.read(table.io().newInputFile(spool))
            .project(table.schema())
            .createReaderFunc(stored -> GenericParquetReaders.buildReader(table.schema(), stored))
            .build()) {
      for (Record row : rows) {
        into.write(row);
      }
    }
    table.io().deleteFile(spool);
  }

  private PartitionedFanoutWriter<Record> fanout(
      Map<String, String> options, Function<Record, PartitionKey> partitioning) {
    TableMetadata metadata = ((HasTableOperations) table).operations().current();
    Table staged =
        new BaseTable(
            new StaticTableOperations(
                TableMetadata.buildFrom(metadata).setProperties(options).build(),
                table.io(),
                LocationProviders.locationsFor(folder.toString(), Collections.emptyMap())),
            table.name());
    return BundledIceberg.parquetWriter(
        staged,
        OutputFileFactory.builderFor(staged, 0, 0).format(FileFormat.PARQUET).build(),
        option(WRITE_TARGET_FILE_SIZE_BYTES, WRITE_TARGET_FILE_SIZE_BYTES_DEFAULT),
        partitioning);
  }

  private long option(String name, long byDefault) {
    return PropertyUtil.propertyAsLong(table.properties(), name, byDefault);
  }

  @Override
  public void close() throws IOException {
    try {
      files.close();
    } finally {
      spooled.close();
    }
  }
}
