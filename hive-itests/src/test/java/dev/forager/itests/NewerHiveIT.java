package dev.forager.itests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.iceberg.FileFormat;
import org.apache.iceberg.PartitionSpec;
import org.apache.iceberg.Schema;
import org.apache.iceberg.types.Types;
import org.junit.Rule;
import org.junit.Test;
import org.junit.experimental.categories.Category;
import org.junit.rules.TemporaryFolder;

/** Hive 4.1 and 4.2, of which only hive-exec is to be had, so there is no server to start. */
public class NewerHiveIT {
  /** HCatalog, HiveServer2 and Spark are in other jars. */
  private static final String NOT_IN_HIVE_EXEC =
      ".*: (org/apache/(hive/hcatalog|hive/service|spark)|scala)/.*";

  @Rule public final TemporaryFolder root = new TemporaryFolder();

  @Test
  public void everyMemberThatTheJarsUseLinks() throws IOException {
    for (String engine : List.of("hive-itests/engines/hive-4.1", "hive-itests/engines/hive-4.2")) {
      for (Path jar : Engines.jars()) {
        try (Linker linker = new Linker(jar, Engines.classPath(engine))) {
          assertThat(linker.faults())
              .as("%s on %s", jar, engine)
              .allMatch(fault -> fault.matches(NOT_IN_HIVE_EXEC));
          assertThat(linker.references()).isGreaterThan(100);
        }
      }
    }
  }

  @Test
  public void theCheckFindsWhatHive3Lacks() throws IOException {
    try (Linker linker =
        new Linker(
            Engines.LIB.resolve("forager-iceberg.jar"),
            Engines.classPath("hive-itests/engines/hive-3.1"))) {
      assertThat(linker.faults()).anyMatch(fault -> fault.contains("QueryState.addResource"));
    }
  }

  @Test
  public void formatsRunOnHive41() throws Exception {
    expectFormatsRun("hive-itests/engines/hive-4.1", System.getProperty("java.home"));
  }

  @Test
  @Category(NeedsJdk25.class)
  public void formatsRunOnHive42() throws Exception {
    expectFormatsRun("hive-itests/engines/hive-4.2", System.getProperty("jdk25.home"));
  }

  private Path folder(String table) {
    return root.getRoot().toPath().resolve(table);
  }

  private void expectFormatsRun(String engine, String javaHome) throws Exception {
    Files.writeString(
        Files.createDirectories(folder("json")).resolve("a"),
        "{\"v\":[1],\"id\":\"json\"}\nbroken\n");
    new Paimon(folder("paimon"), "id STRING, v STRING").write(Paimon.row("paimon", "2"));
    Hudi.copyOnWrite(HudiVersion.V0_15, folder("hudi")).write("insert", ". hudi 1 3");
    Schema schema =
        new Schema(
            Types.NestedField.optional(1, "id", Types.StringType.get()),
            Types.NestedField.optional(2, "v", Types.IntegerType.get()));
    Iceberg.append(
        Iceberg.create(folder("iceberg"), schema, PartitionSpec.unpartitioned()),
        FileFormat.PARQUET,
        List.of(Iceberg.record(schema.asStruct(), "iceberg", 4)));
    Stream<Path> withoutHive =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
            .map(Path::of)
            .filter(part -> !part.getFileName().toString().startsWith("hive-"));

    Process run =
        Engines.start(
            javaHome,
            Stream.concat(Engines.classPath(engine).stream(), withoutHive).toList(),
            folder("log"),
            List.of(
                Engines.opens(),
                WithoutServer.class.getName(),
                WithoutServer.define(
                    folder("copy"),
                    "json.Json",
                    "file.outputformat",
                    "dev.forager.output.NamedTextOutputFormat",
                    "mcfed.mapreduce.output.fileoutputformat.compress",
                    "true"),
                WithoutServer.define(
                    folder("json"), "json.Json", "odps.text.option.bad.row.skipping", "rigid"),
                WithoutServer.define(folder("paimon"), "paimon.internal.Paimon"),
                WithoutServer.define(folder("hudi"), "hudi.Hudi"),
                WithoutServer.define(
                    folder("iceberg"),
                    "iceberg.internal.Iceberg",
                    "metadata_location",
                    "metadata/v2.metadata.json")));
    List<String> rows =
        run.inputReader(UTF_8)
            .lines()
            .filter(line -> line.startsWith("row "))
            .map(line -> line.replace('"', '\''))
            .toList();

    assertThat(rows)
        .as(Files.readString(folder("log")))
        .containsExactly(
            "row {'id':'json','v':'[1]'}",
            "row {'id':'paimon','v':'2'}",
            "row {'id':'hudi','v':'3'}",
            "row {'id':'iceberg','v':'4'}");
  }
}
