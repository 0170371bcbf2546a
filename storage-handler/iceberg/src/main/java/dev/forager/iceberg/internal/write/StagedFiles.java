package dev.forager.iceberg.internal.write;

import dev.forager.common.internal.rows.CarriedRow;
import dev.forager.iceberg.internal.table.KnownFeatures;
import dev.forager.lake.internal.handler.TaskWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IOUtils;
import org.apache.iceberg.DataFile;
import org.apache.iceberg.ManifestFiles;
import org.apache.iceberg.ManifestReader;
import org.apache.iceberg.ManifestWriter;
import org.apache.iceberg.Table;
import org.apache.iceberg.io.InputFile;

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
    PartitioningWriter rows = new PartitioningWriter(table, folder);
    return new TaskWriter() {
      @Override
      public void write(CarriedRow row) throws IOException {
        rows.write(converter.convert(row));
      }

      @Override
      public void finish() throws IOException {
        list(rows.finish());
      }

      @Override
      public void close() throws IOException {
        rows.close();
      }
    };
  }

  private void list(List<DataFile> written) throws IOException {
    ManifestWriter<DataFile> manifest =
        ManifestFiles.write(
            KnownFeatures.WRITTEN_FORMAT_VERSION,
            table.spec(),
            table.io().newOutputFile(folder + "/manifest.avro"),
            NO_SNAPSHOT);
    try (ManifestWriter<DataFile> open = manifest) {
      written.forEach(open::add);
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
