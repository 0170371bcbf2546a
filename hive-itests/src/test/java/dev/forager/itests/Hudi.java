package dev.forager.itests;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.avro.Schema;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericDatumWriter;
import org.apache.avro.generic.GenericRecord;

/** A table that is written with Hudi's own client. Each write returns its instant. */
final class Hudi {
  static final String COLUMNS = "(id STRING, ts BIGINT, v STRING)";
  static final String STORED_AS = " STORED AS FORAGER_HUDI";
  static final String PAYLOADS = "org.apache.hudi.common.model.";

  private final HudiVersion version;
  private final Path folder;
  private final Map<String, String> settings = new HashMap<>();
  private Schema schema =
      schema(
          "{'name':'v','type':['null','string'],'default':null},{'name':'_hoodie_is_deleted','type':['null','boolean'],'default':null}");

  private Hudi(HudiVersion version, Path folder, String type, String... more) throws IOException {
    this.version = version;
    this.folder = folder;
    with("hoodie.table.name", "t", "hoodie.table.type", type, "hoodie.metadata.enable", "false");
    with(
        "hoodie.table.recordkey.fields",
        "id",
        "hoodie.table.precombine.field",
        "ts",
        "hoodie.payload.ordering.field",
        "ts");
    with(
        "hoodie.compaction.payload.class",
        PAYLOADS + "DefaultHoodieRecordPayload",
        "hoodie.archivelog.folder",
        "archived");
    with(more);
    run("create");
  }

  /** Takes settings of the table and its writer that alternate names and values. */
  static Hudi copyOnWrite(HudiVersion version, Path folder, String... settings) throws IOException {
    return new Hudi(version, folder, "COPY_ON_WRITE", settings);
  }

  static Hudi mergeOnRead(HudiVersion version, Path folder, String... settings) throws IOException {
    return new Hudi(version, folder, "MERGE_ON_READ", settings);
  }

  /** A record of part, id, ts and the given fields, in JSON with {@code '} for quotes. */
  static Schema schema(String fields) {
    String keys =
        "{'name':'part','type':'string'},{'name':'id','type':'string'},{'name':'ts','type':'long'},";
    return new Schema.Parser()
        .parse(
            ("{'type':'record','name':'row','fields':[" + keys + fields + "]}").replace('\'', '"'));
  }

  Hudi with(String... more) {
    for (int i = 0; i < more.length; i += 2) {
      settings.put(more[i], more[i + 1]);
    }
    return this;
  }

  /**
   * Takes rows as {@code part id ts v}, where a v of {@code -} marks a deletion, and a part of
   * {@code .} is none.
   */
  String write(String action, String... rows) throws IOException {
    return write(action, Arrays.stream(rows).map(this::parse).toList());
  }

  /** Writes to the logs of the part's first file group, or of a new one. */
  String log(String... rows) throws IOException {
    return write("log", rows);
  }

  /** Leaves a write's files in place, and its commit unfinished. */
  String abandon(String action, String... rows) throws IOException {
    with("hoodie.auto.commit", "false");
    String instant = write(action, rows);
    with("hoodie.auto.commit", "true");
    return instant;
  }

  private GenericRecord parse(String row) {
    String[] words = row.split(" ", -1);
    GenericRecord record =
        record(
            schema,
            words[0].equals(".") ? "" : words[0],
            words[1],
            Long.valueOf(words[2]),
            words[3]);
    record.put("_hoodie_is_deleted", words[3].equals("-"));
    return record;
  }

  static GenericRecord record(Schema schema, Object... values) {
    GenericRecord record = new GenericData.Record(schema);
    IntStream.range(0, values.length).forEach(i -> record.put(i, values[i]));
    return record;
  }

  String write(String action, List<GenericRecord> records) throws IOException {
    schema = records.get(0).getSchema();
    File file = Files.createTempFile(folder.getParent(), ".records", ".avro").toFile();
    try (DataFileWriter<GenericRecord> out =
        new DataFileWriter<>(new GenericDatumWriter<>(schema))) {
      out.create(schema, file);
      for (GenericRecord record : records) {
        out.append(record);
      }
    }
    return run(action, file.toString(), firstGroup(records.get(0).get("part").toString()));
  }

  private String firstGroup(String part) throws IOException {
    return files(part, "(?!\\.\\.|\\.hoodie).*(\\.parquet|\\.log\\..*)").stream()
        .min(Comparator.comparing(file -> file.toFile().lastModified()))
        .map(file -> file.getFileName().toString().replaceAll("^\\.|_.*", ""))
        .orElse(UUID.randomUUID() + "-0");
  }

  /** The files of a part whose names match, without Hadoop's checksum files. */
  List<Path> files(String part, String name) {
    File[] found =
        folder
            .resolve(part)
            .toFile()
            .listFiles((parent, file) -> file.matches(name) && !file.endsWith(".crc"));
    return found == null ? List.of() : Arrays.stream(found).map(File::toPath).sorted().toList();
  }

  String run(String action, String... arguments) throws IOException {
    with("hoodie.avro.schema", schema.toString());
    String all = settings.entrySet().stream().map(Object::toString).collect(joining("&"));
    return version.run(
        Stream.concat(Stream.of(action, "file:" + folder, all), Stream.of(arguments)).toList());
  }
}
