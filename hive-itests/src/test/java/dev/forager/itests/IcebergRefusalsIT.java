package dev.forager.itests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.iceberg.types.Types.NestedField.optional;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.apache.avro.file.DataFileReader;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.avro.generic.GenericDatumWriter;
import org.apache.avro.generic.GenericRecord;
import org.apache.iceberg.DataFile;
import org.apache.iceberg.FileFormat;
import org.apache.iceberg.PartitionSpec;
import org.apache.iceberg.Schema;
import org.apache.iceberg.Snapshot;
import org.apache.iceberg.Table;
import org.apache.iceberg.types.Types;
import org.junit.Rule;
import org.junit.Test;
import org.junit.experimental.categories.Category;

/** Tables whose metadata is edited to hold what a later Iceberg might write. */
public class IcebergRefusalsIT {
  private static final String BUNDLED =
      "the bundled Iceberg " + (OldHive.JDK == null ? "1.12.0" : "1.6.1");
  private static final Schema SCHEMA = new Schema(optional(1, "id", Types.IntegerType.get()));

  @Rule public final Hive hive = new Hive();

  private static Path local(CharSequence location) {
    return Path.of(location.toString().replaceFirst("^file:", ""));
  }

  /** Drops Hadoop's checksum, which the new content would fail. */
  private static void overwrite(Path file, byte[] content) throws IOException {
    Files.deleteIfExists(file.resolveSibling("." + file.getFileName() + ".crc"));
    Files.write(file, content);
  }

  private void withMetadataEdit(String pattern, String replacement, Runnable check)
      throws Exception {
    Path file = local(Iceberg.pointer(hive, "t"));
    String original = Files.readString(file);
    assertThat(original).containsPattern(pattern);
    overwrite(file, original.replaceAll(pattern, replacement).getBytes(UTF_8));
    check.run();
    overwrite(file, original.getBytes(UTF_8));
  }

  private void expectRefused(String pattern, String replacement, String name) throws Exception {
    withMetadataEdit(
        pattern,
        replacement,
        () -> {
          hive.expectFailure("SELECT * FROM t", name, BUNDLED);
          expectChangesRefused(name);
        });
  }

  private void expectChangesRefused(String name) {
    hive.expectFailure("INSERT INTO t VALUES (2, 2)", name, BUNDLED);
    hive.expectFailure("ALTER TABLE t ADD COLUMNS (extra INT)", name, BUNDLED);
  }

  @Test
  public void unknownMetadataFailsReadsAndWrites() throws Exception {
    hive.create("t", "(id INT) PARTITIONED BY (p INT)" + Iceberg.STORED_BY);
    hive.run("INSERT INTO t VALUES (1, 1)");
    String version = "\"format-version\" ?: ?2";

    expectRefused(version, "\"format-version\":4,\"next-row-id\":0", "format version 4");
    expectRefused("\"identity\"", "\"hilbert\"", "the transform hilbert");
    expectRefused("\"int\"", "\"tensor\"", "tensor");
    expectRefused("\"properties\" ?: ?\\{", "$0\"encryption.key-id\":\"k\",", "uses encryption");
    withMetadataEdit(
        version,
        "\"format-version\":3,\"next-row-id\":0",
        () -> expectChangesRefused("format version 3"));
    hive.expectFailure(
        "ALTER TABLE t SET" + Hive.tableProperties("encryption.key-id", "k"),
        "Forager does not encrypt");
    assertThat(hive.rows("SELECT * FROM t")).containsExactly("1|1");
  }

  private static DataFile appendAvro(Table table) throws IOException {
    return Iceberg.append(table, FileFormat.AVRO, List.of(Iceberg.record(SCHEMA.asStruct(), 1)));
  }

  private void expectRefused(Path manifest, Consumer<GenericRecord> edit, String name)
      throws IOException {
    byte[] original = Files.readAllBytes(manifest);
    ByteArrayOutputStream edited = new ByteArrayOutputStream();
    try (DataFileReader<GenericRecord> entries =
            new DataFileReader<>(manifest.toFile(), new GenericDatumReader<>());
        DataFileWriter<GenericRecord> out = new DataFileWriter<>(new GenericDatumWriter<>())) {
      entries.getMetaKeys().stream()
          .filter(key -> !DataFileWriter.isReservedMeta(key))
          .forEach(key -> out.setMeta(key, entries.getMeta(key)));
      out.create(entries.getSchema(), edited);
      for (GenericRecord entry : entries) {
        edit.accept(entry);
        out.append(entry);
      }
    }
    overwrite(manifest, edited.toByteArray());
    hive.expectFailure("SELECT * FROM t", name, BUNDLED);
    overwrite(manifest, original);
  }

  @Test
  @Category(AlsoOnHive3.class)
  public void unknownFilesFailReads() throws Exception {
    Table table = Iceberg.create(hive.folder("t"), SCHEMA, PartitionSpec.unpartitioned());
    Iceberg.deleteAt(table, FileFormat.AVRO, appendAvro(table), 0);
    Iceberg.point(hive, "t", "", table);
    Snapshot snapshot = table.currentSnapshot();
    Path data = local(snapshot.dataManifests(table.io()).get(0).path());
    Path deletes = local(snapshot.deleteManifests(table.io()).get(0).path());

    for (Path manifest : List.of(data, deletes)) {
      expectRefused(manifest, ofFile("file_format", "LANCE"), "file format: LANCE");
      expectRefused(manifest, ofFile("file_format", "METADATA"), "file format METADATA");
      expectRefused(manifest, ofFile("key_metadata", ByteBuffer.allocate(4)), "uses encryption");
    }
    expectRefused(deletes, ofFile("content", 9), "a kind of content");
    expectRefused(
        local(snapshot.manifestListLocation()), manifest -> manifest.put("content", 9), "content");
  }

  private static <V> Consumer<GenericRecord> ofFile(String field, V value) {
    return entry -> ((GenericRecord) entry.get("data_file")).put(field, value);
  }

  @Test
  public void aTruncatedAvroFileFailsTheQuery() throws Exception {
    Table table = Iceberg.create(hive.folder("t"), SCHEMA, PartitionSpec.unpartitioned());
    Path file = local(appendAvro(table).path());
    Iceberg.point(hive, "t", "", table);
    overwrite(file, Arrays.copyOf(Files.readAllBytes(file), (int) Files.size(file) - 10));

    hive.expectFailure("SELECT * FROM t", file + " is cut short");
  }
}
