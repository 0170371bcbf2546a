package dev.forager.benchmarks.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.avro.Schema;
import org.apache.avro.SchemaBuilder;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericDatumWriter;
import org.apache.avro.generic.GenericRecord;

/** Has Hudi's own client write tables of seeded rows. It runs from the project's top folder. */
final class HudiData {
  static final String COLUMNS =
      "(id STRING, ts BIGINT, country STRING, event STRING, quantity INT, price DOUBLE, url STRING)";

  private static final int ROWS_A_COMMIT = 1_000_000;
  private static final int ROWS_AN_UPDATE = 20;
  private static final List<String> EVENTS = List.of("view", "click", "cart", "order");
  private static final Schema SCHEMA =
      SchemaBuilder.record("row")
          .fields()
          .requiredString("part")
          .requiredString("id")
          .requiredLong("ts")
          .optionalString("country")
          .optionalString("event")
          .optionalInt("quantity")
          .optionalDouble("price")
          .optionalString("url")
          .endRecord();
  private static final String SETTINGS =
      String.join(
          "&",
          "hoodie.table.name=t",
          "hoodie.metadata.enable=false",
          "hoodie.table.recordkey.fields=id",
          "hoodie.archivelog.folder=archived",
          "hoodie.copyonwrite.insert.auto.split=false",
          "hoodie.copyonwrite.insert.split.size=" + ROWS_A_COMMIT,
          "hoodie.parquet.max.file.size=1000000000",
          "hoodie.avro.schema=" + SCHEMA);

  private static final String COPY_ON_WRITE = SETTINGS + "&hoodie.table.type=COPY_ON_WRITE";
  private static final String MERGE_ON_READ =
      SETTINGS
          + "&hoodie.table.type=MERGE_ON_READ&hoodie.table.precombine.field=ts&hoodie.payload.ordering.field=ts"
          + "&hoodie.compaction.payload.class=org.apache.hudi.common.model.DefaultHoodieRecordPayload";

  private HudiData() {}

  /** With no partitions, the files lie in the folder itself. */
  static void writeCopyOnWrite(Path folder, int rows, int partitions)
      throws IOException, InterruptedException {
    insert(folder, COPY_ON_WRITE, rows, partitions);
  }

  /** Each file group has a log that updates every twentieth row. */
  static void writeMergeOnRead(Path folder, int rows) throws IOException, InterruptedException {
    insert(folder, MERGE_ON_READ, rows, 0);
    String[] baseFiles = folder.toFile().list((parent, name) -> name.endsWith(".parquet"));
    Arrays.sort(baseFiles, Comparator.comparing(name -> name.substring(name.lastIndexOf('_'))));
    SplittableRandom random = new SplittableRandom(2);
    List<String> commands = new ArrayList<>();
    for (int commit = 0; commit < baseFiles.length; commit++) {
      IntStream updated = ids(commit * ROWS_A_COMMIT, rows).filter(id -> id % ROWS_AN_UPDATE == 0);
      Path file = records(folder, updated.mapToObj(id -> row(id, "", random)));
      commands.add(
          String.join(
              "\t",
              "log",
              "file:" + folder,
              MERGE_ON_READ,
              file.toString(),
              baseFiles[commit].replaceFirst("_.*", "")));
    }
    run(Files.write(folder.resolveSibling("commands"), commands));
  }

  private static void insert(Path folder, String settings, int rows, int partitions)
      throws IOException, InterruptedException {
    List<String> commands =
        new ArrayList<>(List.of(String.join("\t", "create", "file:" + folder, settings)));
    SplittableRandom random = new SplittableRandom(1);
    for (int first = 0; first < rows; first += ROWS_A_COMMIT) {
      Path file =
          records(
              folder,
              ids(first, rows)
                  .mapToObj(id -> row(id, partitions == 0 ? "" : "p=" + id % partitions, random)));
      commands.add(String.join("\t", "insert", "file:" + folder, settings, file.toString()));
    }
    run(Files.write(folder.resolveSibling("commands"), commands));
  }

  private static IntStream ids(int first, int rows) {
    return IntStream.range(first, Math.min(rows, first + ROWS_A_COMMIT));
  }

  private static Path records(Path folder, Stream<GenericRecord> rows) throws IOException {
    Path file = Files.createTempFile(folder.getParent(), "rows", ".avro");
    try (DataFileWriter<GenericRecord> out =
        new DataFileWriter<>(new GenericDatumWriter<>(SCHEMA))) {
      out.create(SCHEMA, file.toFile());
      for (Iterator<GenericRecord> remaining = rows.iterator(); remaining.hasNext(); ) {
        out.append(remaining.next());
      }
    }
    return file;
  }

  private static GenericRecord row(int id, String partition, SplittableRandom random) {
    GenericRecord row = new GenericData.Record(SCHEMA);
    row.put("part", partition);
    row.put("id", Integer.toString(id));
    row.put("ts", 1_700_000_000_000L + id);
    row.put("country", "c" + random.nextInt(40));
    row.put("event", EVENTS.get(random.nextInt(EVENTS.size())));
    row.put("quantity", random.nextInt(50) == 0 ? null : random.nextInt(100));
    row.put("price", random.nextInt(100_000) / 100.0);
    row.put("url", "/products/" + random.nextInt(1_000_000));
    return row;
  }

  private static void run(Path commands) throws IOException, InterruptedException {
    Path writer = Path.of("hive-itests", "hudi-writers", "0.15", "target");
    Path log = commands.resolveSibling("hudi.log");
    Process process =
        new ProcessBuilder(
                System.getProperty("java.home") + "/bin/java",
                "@cli/src/main/config/jvm.options",
                "@hive-itests/hudi-writers/jvm.options",
                "-Xmx4g",
                "-cp",
                writer.resolve("classes")
                    + File.pathSeparator
                    + Files.readString(writer.resolve("classpath")),
                "dev.forager.hudiwriter.internal.HudiWriter")
            .redirectInput(commands.toFile())
            .redirectError(log.toFile())
            .start();
    if (process.inputReader(UTF_8).lines().anyMatch(answer -> answer.startsWith("failed"))
        || process.waitFor() != 0) {
      throw new IOException("Hudi's client failed: see " + log);
    }
  }
}
