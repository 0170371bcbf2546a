package dev.forager.benchmarks.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.apache.avro.Schema;
import org.apache.avro.SchemaBuilder;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericDatumWriter;
import org.apache.avro.generic.GenericRecord;

/**
 * Has Hudi's own client write copy-on-write tables of seeded rows. It runs from the project's top
 * folder.
 */
final class HudiData {
  static final String COLUMNS =
      "(id STRING, ts BIGINT, country STRING, event STRING, quantity INT, price DOUBLE, url STRING)";

  private static final int ROWS_A_COMMIT = 1_000_000;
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
          "hoodie.table.type=COPY_ON_WRITE",
          "hoodie.metadata.enable=false",
          "hoodie.table.recordkey.fields=id",
          "hoodie.archivelog.folder=archived",
          "hoodie.copyonwrite.insert.auto.split=false",
          "hoodie.copyonwrite.insert.split.size=" + ROWS_A_COMMIT,
          "hoodie.parquet.max.file.size=1000000000",
          "hoodie.avro.schema=" + SCHEMA);

  private HudiData() {}

  /** With no partitions, the files lie in the folder itself. */
  static void write(Path folder, int rows, int partitions)
      throws IOException, InterruptedException {
    List<String> commands =
        new ArrayList<>(List.of(String.join("\t", "create", "file:" + folder, SETTINGS)));
    SplittableRandom random = new SplittableRandom(1);
    for (int first = 0; first < rows; first += ROWS_A_COMMIT) {
      Path file = Files.createTempFile(folder.getParent(), "rows", ".avro");
      try (DataFileWriter<GenericRecord> out =
          new DataFileWriter<>(new GenericDatumWriter<>(SCHEMA))) {
        out.create(SCHEMA, file.toFile());
        for (int row = first; row < Math.min(rows, first + ROWS_A_COMMIT); row++) {
          out.append(row(row, partitions == 0 ? "" : "p=" + row % partitions, random));
        }
      }
      commands.add(String.join("\t", "insert", "file:" + folder, SETTINGS, file.toString()));
    }
    run(Files.write(folder.resolveSibling("commands"), commands));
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
    Path writer = Path.of("hudi-writers", "0.15", "target");
    Path log = commands.resolveSibling("hudi.log");
    Process process =
        new ProcessBuilder(
                System.getProperty("java.home") + "/bin/java",
                "@cli/src/main/config/jvm.options",
                "@hudi-writers/jvm.options",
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
