package dev.forager.iceberg.internal.write;

import dev.forager.common.internal.rows.CarriedRow;
import dev.forager.iceberg.internal.table.BundledIceberg;
import dev.forager.iceberg.internal.table.KnownFeatures;
import dev.forager.lake.internal.handler.TaskWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IOUtils;
import org.apache.iceberg.BaseTable;
import org.apache.iceberg.DataFile;
import org.apache.iceberg.FileFormat;
import org.apache.iceberg.HasTableOperations;
import org.apache.iceberg.LocationProviders;
import org.apache.iceberg.ManifestFiles;
import org.apache.iceberg.ManifestReader;
import org.apache.iceberg.ManifestWriter;
import org.apache.iceberg.PartitionKey;
import org.apache.iceberg.StaticTableOperations;
import org.apache.iceberg.Table;
import org.apache.iceberg.TableProperties;
import org.apache.iceberg.data.InternalRecordWrapper;
import org.apache.iceberg.data.Record;
import org.apache.iceberg.io.InputFile;
import org.apache.iceberg.io.OutputFileFactory;
import org.apache.iceberg.io.PartitionedFanoutWriter;
import org.apache.iceberg.util.PropertyUtil;

/**
 * The data files of one task, with a manifest that lists them and the manifest's own description.
 */
public final class StagedFiles {
  private static final long NO_SNAPSHOT = 0;

  private final Table table;
  private final Path folder;

  public StagedFiles(Table table, Path folder) {
    this.table = table;
    this.folder = folder;
  }

  public TaskWriter writer(IcebergRowConverter converter) {
    PartitionedFanoutWriter<Record> rows = fanout();
    return new TaskWriter() {
      @Override
      public void write(CarriedRow row) throws IOException {
        rows.write(converter.convert(row));
      }

      @Override
      public void finish() throws IOException {
        list(rows.dataFiles());
      }

      @Override
      public void close() throws IOException {
        rows.close();
      }
    };
  }

  private PartitionedFanoutWriter<Record> fanout() {
    Table staged =
        new BaseTable(
            new StaticTableOperations(
                ((HasTableOperations) table).operations().current(),
                table.io(),
                LocationProviders.locationsFor(folder.toString(), Collections.emptyMap())),
            table.name());
    PartitionKey key = new PartitionKey(table.spec(), table.schema());
    InternalRecordWrapper internal = new InternalRecordWrapper(table.schema().asStruct());
    return BundledIceberg.parquetWriter(
        table,
        OutputFileFactory.builderFor(staged, 0, 0).format(FileFormat.PARQUET).build(),
        PropertyUtil.propertyAsLong(
            table.properties(),
            TableProperties.WRITE_TARGET_FILE_SIZE_BYTES,
            TableProperties.WRITE_TARGET_FILE_SIZE_BYTES_DEFAULT),
        row -> {
          key.partition(internal.wrap(row));
          return key;
        });
  }

  private void list(DataFile[] written) throws IOException {
    ManifestWriter<DataFile> manifest =
        ManifestFiles.write(
            KnownFeatures.WRITTEN_FORMAT_VERSION,
            table.spec(),
            table.io().newOutputFile(folder + "/manifest.avro"),
            NO_SNAPSHOT);
    try (ManifestWriter<DataFile> open = manifest) {
      Arrays.stream(written).forEach(open::add);
    }
    try (OutputStream out = table.io().newOutputFile(description()).create()) {
      out.write(ManifestFiles.encode(manifest.toManifestFile()));
    }
  }

  List<DataFile> files() throws IOException {
    InputFile description = table.io().newInputFile(description());
    byte[] encoded = new byte[Math.toIntExact(description.getLength())];
    try (InputStream in = description.newStream()) {
      IOUtils.readFully(in, encoded, 0, encoded.length);
    }
    List<DataFile> files = new ArrayList<>();
    try (ManifestReader<DataFile> manifest =
        ManifestFiles.read(ManifestFiles.decode(encoded), table.io(), table.specs())) {
      manifest.forEach(files::add);
    }
    return files;
  }

  private String description() {
    return folder + "/description";
  }
}
