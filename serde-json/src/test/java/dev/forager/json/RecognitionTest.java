package dev.forager.json;

import static dev.forager.json.SourcesTest.compress;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.primitives.Bytes;
import dev.forager.core.internal.codec.Codec;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.avro.Schema;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.generic.GenericDatumWriter;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.compressors.lz4.FramedLZ4CompressorOutputStream;
import org.apache.commons.io.function.IOFunction;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.orc.OrcFile;
import org.apache.orc.TypeDescription;
import org.apache.orc.Writer;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.example.data.simple.SimpleGroup;
import org.apache.parquet.hadoop.ParquetWriter;
import org.apache.parquet.hadoop.example.ExampleParquetWriter;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.MessageTypeParser;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.tukaani.xz.LZMA2Options;
import org.tukaani.xz.LZMAOutputStream;
import org.tukaani.xz.XZOutputStream;
import org.xerial.snappy.SnappyFramedOutputStream;

/** A file's format is known by its content, and text is never taken for anything else. */
public class RecognitionTest {
  private static final List<String> ROWS =
      IntStream.range(0, 200).mapToObj(Integer::toString).toList();
  private static final byte[] TEXT =
      TestTable.json(ROWS.stream().map(n -> "{'n':" + n + "}\n").collect(joining()));
  private static final List<String> NAMES =
      List.of("a", "a.json", "a.gz", "a.bz2", "a.zst", "a.lzo", "a.xz");

  private static final Map<String, IOFunction<OutputStream, OutputStream>> WITH_MAGIC =
      Map.of(
          "gzip", Codec.GZIP::compress,
          "bzip2", Codec.BZIP2::compress,
          "zstandard", Codec.ZSTANDARD::compress,
          "lzop", Codec.LZOP::compress,
          "deflate", Codec.DEFLATE::compress,
          "xz", out -> new XZOutputStream(out, new LZMA2Options(0)),
          "lzma", out -> new LZMAOutputStream(out, new LZMA2Options(0), -1),
          "framed_snappy", SnappyFramedOutputStream::new,
          "framed_lz4", FramedLZ4CompressorOutputStream::new);

  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  private static byte[] written(IOFunction<OutputStream, OutputStream> format, byte[] content)
      throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try (OutputStream out = format.apply(file)) {
      out.write(content);
    }
    return file.toByteArray();
  }

  private static byte[] packed(String format, byte[] content) throws IOException {
    return written(WITH_MAGIC.get(format), content);
  }

  private static TestTable named(String file) {
    return new TestTable("n:int").withFileName(file);
  }

  private static void expectRows(String name, byte[] file, String what) {
    for (int splitBytes : new int[] {file.length, file.length / 2, 97}) {
      int[] cuts =
          IntStream.iterate(splitBytes, at -> at < file.length, at -> at + splitBytes).toArray();
      assertThat(named(name).read(file, false, cuts).rows())
          .as("%s named %s, in splits of %d", what, name, splitBytes)
          .isEqualTo(ROWS);
    }
  }

  @Test
  public void theContentOutranksTheName() throws IOException {
    for (String format : WITH_MAGIC.keySet()) {
      byte[] file = packed(format, TEXT);
      NAMES.forEach(name -> expectRows(name, file, format));
    }
    for (String format : List.of("framed_snappy", "framed_lz4", "gzip")) {
      byte[] file = packed(format, TEXT);
      List.of("a.snappy", "a.lz4", "a.deflate").forEach(name -> expectRows(name, file, format));
    }
  }

  @Test
  public void everyMemberIsRead() throws IOException {
    for (String format : WITH_MAGIC.keySet()) {
      expectRows(
          "a",
          Bytes.concat(
              packed(format, Arrays.copyOf(TEXT, 1001)),
              packed(format, new byte[0]),
              packed(format, Arrays.copyOfRange(TEXT, 1001, TEXT.length))),
          format);
    }
  }

  @Test
  public void anEmptySnappyChunkIsNotTheEnd() throws IOException {
    byte[] empty = {0, 5, 0, 0, (byte) 0xD8, (byte) 0xEA, (byte) 0x82, (byte) 0xA2, 0};
    expectRows(
        "a",
        Bytes.concat(
            packed("framed_snappy", Arrays.copyOf(TEXT, 16)),
            empty,
            packed("framed_snappy", Arrays.copyOfRange(TEXT, 16, TEXT.length))),
        "framed_snappy");
  }

  @Test
  public void zlibAtEveryLevelAndUnixCompress() throws IOException {
    byte[] row = TestTable.json("{'n':1}\n");
    for (int level = 0; level <= 9; level++) {
      Deflater deflater = new Deflater(level);
      byte[] file = written(out -> new DeflaterOutputStream(out, deflater), row);
      deflater.end();
      assertThat(named("a").read(file, false).rows()).containsExactly("1");
    }
    // Eight codes of nine bits.
    byte[] lzw = "\u001f\u009d\u0090{D\u00b8\u0011\u00a1#F\u001f\u0005".getBytes(ISO_8859_1);
    assertThat(named("a.Z").read(lzw, false).rows()).containsExactly("1");
  }

  @Test
  public void whatComesOutIsRecognisedAgain() throws IOException {
    for (String outer : List.of("gzip", "bzip2")) {
      for (String inner : WITH_MAGIC.keySet()) {
        expectRows("a.bz2", packed(outer, packed(inner, TEXT)), inner + " in " + outer);
      }
    }
    byte[] inner = packed("gzip", TEXT);
    expectRows(
        "a",
        Bytes.concat(
            packed("bzip2", Arrays.copyOf(inner, 100)),
            packed("bzip2", Arrays.copyOfRange(inner, 100, inner.length))),
        "gzip in two blocks of bzip2");
    expectRows("a.snappy", compress(Codec.SNAPPY, inner), "gzip in Hadoop's Snappy");

    byte[] file = TEXT;
    for (int layers = 0; layers < 5; layers++) {
      file = packed("gzip", file);
    }
    assertThat(named("a").failure(file, true)).contains("compressed more than 4 times");
  }

  @Test
  public void aCutOrATailFailsWithTheFormatsName() throws IOException {
    for (String format : WITH_MAGIC.keySet()) {
      byte[] file = packed(format, TEXT);
      for (int length = 64; length < file.length; length++) {
        assertThat(named("a").failure(Arrays.copyOf(file, length), true))
            .as("cut to %d of %d", length, file.length)
            .startsWith("Cannot read a: its " + format + " stream is cut or corrupt");
      }
      assertThat(named("a").failure(Bytes.concat(file, "xxxxx".getBytes(UTF_8)), true))
          .contains("its " + format + " stream is cut or corrupt");
    }
    byte[] twice = packed("gzip", packed("xz", TEXT));
    assertThat(named("a").failure(Arrays.copyOf(twice, twice.length - 30), true))
        .contains("its gzip stream")
        .doesNotContain("xz");
  }

  @Test
  public void plainJsonMayHaveTheEndingOfAFormatWithMagic() {
    for (String name : NAMES) {
      expectRows(name, TEXT, "text");
      for (String charset : List.of("UTF-8", "UTF-16LE", "UTF-32BE")) {
        String marked = "\ufeff \r\n" + new String(TEXT, UTF_8);
        expectRows(name, marked.getBytes(Charset.forName(charset)), charset);
      }
    }
    for (byte[] neither : List.of("<html>\n{}".getBytes(UTF_8), new byte[4096])) {
      assertThat(named("a.gz").failure(neither, true))
          .contains("a.gz", "its gzip stream is cut or corrupt");
    }
    assertThat(named("a.snappy").failure(TEXT, true)).contains("its snappy stream");
  }

  @Test
  public void textMayStartWithTheLettersOfASignature() throws IOException {
    for (String start :
        List.of(
            "x^",
            "x\u06af",
            "\u0178",
            "BZh",
            "BZh9",
            "ORC",
            "ORCHESTRATOR \u001b[0m",
            "PAR1",
            "PK00",
            "Obj",
            "]",
            "] ",
            "]\u3000",
            "P*M",
            "x".repeat(257) + "ustar  ")) {
      for (String charset : List.of("UTF-8", "UTF-16LE", "UTF-32LE", "GB18030")) {
        for (int rows : new int[] {1, 100}) {
          byte[] file =
              (start + "\n" + "{\"n\":1}\n".repeat(rows)).getBytes(Charset.forName(charset));
          TestTable table =
              new TestTable(
                  "n:int", "serialization.encoding", charset, "skip.header.line.count", "1");
          for (byte[] content : List.of(file, packed("gzip", file))) {
            assertThat(table.read(content, false).rows())
                .as("%s in %s", start, charset)
                .isEqualTo(Collections.nCopies(rows, "1"));
          }
        }
      }
    }
  }

  @Test
  public void rawSnappyMayStartLikeZlib() throws IOException {
    byte[] row = TestTable.json("{'n':1" + " ".repeat(113) + "}");
    byte[] file =
        Bytes.concat(
            new byte[] {120, (byte) 0x9C},
            Arrays.copyOf(row, 40),
            new byte[] {(byte) 0xF0, 79},
            Arrays.copyOfRange(row, 40, 120));
    assertThat(named("a.snappy_raw").read(file, false).rows()).containsExactly("1");
  }

  @Test
  public void archivesAndColumnarFilesAreRefusedByName() throws IOException {
    Map<String, byte[]> files =
        Map.of(
            "a zip archive", zip(),
            "a tar archive", tar(),
            "a Parquet file", parquet(),
            "an ORC file", orc(),
            "an Avro file", avro());
    for (Map.Entry<String, byte[]> file : files.entrySet()) {
      for (byte[] content : List.of(file.getValue(), packed("gzip", file.getValue()))) {
        for (String name : List.of("export.bin", "export.gz", "export.snappy")) {
          assertThat(named(name).failure(content, true))
              .contains(name, "it is " + file.getKey(), "forager.files.exclude");
        }
      }
    }
  }

  private static byte[] zip() throws IOException {
    return written(
        file -> {
          ZipOutputStream zip = new ZipOutputStream(file);
          zip.putNextEntry(new ZipEntry("a.json"));
          return zip;
        },
        TEXT);
  }

  private static byte[] tar() throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try (TarArchiveOutputStream tar = new TarArchiveOutputStream(file)) {
      TarArchiveEntry entry = new TarArchiveEntry("a.json");
      entry.setSize(TEXT.length);
      tar.putArchiveEntry(entry);
      tar.write(TEXT);
      tar.closeArchiveEntry();
    }
    return file.toByteArray();
  }

  private byte[] parquet() throws IOException {
    File file = new File(folder.getRoot(), "parquet");
    MessageType schema = MessageTypeParser.parseMessageType("message m { required int32 n; }");
    try (ParquetWriter<Group> writer =
        ExampleParquetWriter.builder(new Path(file.toURI())).withType(schema).build()) {
      writer.write(new SimpleGroup(schema).append("n", 1));
    }
    return Files.readAllBytes(file.toPath());
  }

  private byte[] orc() throws IOException {
    File file = new File(folder.getRoot(), "orc");
    TypeDescription schema = TypeDescription.fromString("struct<n:int>");
    try (Writer writer =
        OrcFile.createWriter(
            new Path(file.toURI()), OrcFile.writerOptions(new Configuration()).setSchema(schema))) {
      VectorizedRowBatch batch = schema.createRowBatch();
      batch.size = 1;
      writer.addRowBatch(batch);
    }
    return Files.readAllBytes(file.toPath());
  }

  private static byte[] avro() throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try (DataFileWriter<Integer> writer = new DataFileWriter<>(new GenericDatumWriter<>())) {
      writer.create(Schema.create(Schema.Type.INT), file).append(1);
    }
    return file.toByteArray();
  }
}
