package dev.forager.paimon.internal;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.paimon.CoreOptions;
import org.apache.paimon.data.InternalRow;
import org.apache.paimon.format.FileFormat;
import org.apache.paimon.format.FormatWriter;
import org.apache.paimon.fs.ByteArraySeekableStream;
import org.apache.paimon.fs.Path;
import org.apache.paimon.fs.PositionOutputStream;
import org.apache.paimon.fs.SeekableInputStream;
import org.apache.paimon.manifest.IndexManifestEntry;
import org.apache.paimon.manifest.ManifestEntry;
import org.apache.paimon.manifest.ManifestFileMeta;
import org.apache.paimon.options.Options;
import org.apache.paimon.reader.RecordReader;
import org.apache.paimon.types.DataField;
import org.apache.paimon.types.RowType;
import org.apache.paimon.utils.FileUtils;

/**
 * The files of a table whose manifests are in ORC or Parquet, as earlier releases of Paimon
 * allowed. The bundled one reads only Avro, so each manifest is converted as it is opened.
 */
final class ConvertedManifests extends PaimonFiles {
  private static final long serialVersionUID = 1L;

  private final PaimonFiles stored;
  private final String format;

  ConvertedManifests(Path table, Configuration conf, String format) {
    super(table, conf);
    stored = new PaimonFiles(table, conf);
    this.format = format;
  }

  @Override
  public SeekableInputStream newInputStream(Path path) throws IOException {
    if (!path.getParent().getName().equals("manifest")) {
      return stored.newInputStream(path);
    }
    RowType type = rowType(path.getName());
    InMemory converted = new InMemory();
    try (RecordReader<InternalRow> rows =
            FileUtils.createFormatReader(
                stored,
                FileFormat.fromIdentifier(format, new Options())
                    .createReaderFactory(type, type, new ArrayList<>()),
                path,
                null);
        FormatWriter avro =
            FileFormat.fromIdentifier(CoreOptions.FILE_FORMAT_AVRO, new Options())
                .createWriterFactory(type)
                .create(converted, "null")) {
      for (Iterator<InternalRow> remaining = rows.toCloseableIterator(); remaining.hasNext(); ) {
        avro.addElement(remaining.next());
      }
    }
    return new ByteArraySeekableStream(converted.bytes.toByteArray());
  }

  private static RowType rowType(String file) {
    if (file.startsWith("index-manifest-")) {
      return IndexManifestEntry.MANIFEST_ROW_TYPE;
    }
    if (!file.startsWith("manifest-list-")) {
      return ManifestEntry.MANIFEST_ROW_TYPE;
    }
    List<DataField> fields = new ArrayList<>(ManifestFileMeta.SCHEMA.getFields());
    fields.add(0, ManifestEntry.MANIFEST_ROW_TYPE.getField("_VERSION"));
    return new RowType(false, fields);
  }

  private static final class InMemory extends PositionOutputStream {
    final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

    @Override
    public long getPos() {
      return bytes.size();
    }

    @Override
    public void write(int value) {
      bytes.write(value);
    }

    @Override
    public void write(byte[] values) {
      write(values, 0, values.length);
    }

    @Override
    public void write(byte[] values, int from, int length) {
      bytes.write(values, from, length);
    }

    @Override
    public void flush() {}

    @Override
    public void close() {}
  }
}
