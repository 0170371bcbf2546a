package dev.forager.itests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.BeforeClass;
import org.junit.ClassRule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** The archive, unpacked under a path with spaces, on a machine with a JDK and no Maven. */
public class PackageIT {
  @ClassRule
  public static final TemporaryFolder temporary =
      new TemporaryFolder(new File("").getAbsoluteFile());

  private static final String VERSION = System.getProperty("forager.version");

  private static Path home;

  @BeforeClass
  public static void unpack() throws Exception {
    Path place = temporary.newFolder("my programs").toPath();
    Path archive = Engines.SOURCE.resolve("dist/target/forager-" + VERSION + ".tar.gz");
    assertThat(
            new Command(
                    temporary.getRoot().toPath(),
                    Map.of(),
                    List.of("tar", "-xzf", archive.toString(), "-C", place.toString()))
                .await()
                .status())
        .isZero();
    assertThat(place.toFile().list()).containsExactly("forager-" + VERSION);
    home = place.resolve("forager-" + VERSION);
    Files.createSymbolicLink(
        temporary.newFolder("path").toPath().resolve("forager"), home.resolve("bin/forager"));
    for (String program : List.of("bash", "dirname", "readlink", "chmod", "ls", "id")) {
      Files.createSymbolicLink(
          temporary.getRoot().toPath().resolve("path").resolve(program),
          Stream.of("/usr/bin", "/bin")
              .map(bin -> Path.of(bin, program))
              .filter(Files::exists)
              .findFirst()
              .orElseThrow());
    }
  }

  private static Command.Result shell(String line) throws Exception {
    Path root = temporary.getRoot().toPath();
    Map<String, String> environment =
        Map.of(
            "PATH",
            root.resolve("path").toString(),
            "JAVA_HOME",
            System.getProperty("java.home"),
            "LC_ALL",
            "C");
    return new Command(
            root.resolve("my work"),
            environment,
            List.of(root.resolve("path/bash").toString(), "-o", "pipefail", "-c", line))
        .await();
  }

  @Test
  public void inferredTablesLastBetweenRuns() throws Exception {
    Path data = temporary.newFolder("my work", "my data").toPath();
    Files.writeString(
        data.resolve("a.json"),
        "[\n  {\"Body Mass (g)\": 3750, \"名\": \"é\"},\n  {\"Body Mass (g)\": 250.5}\n]");

    assertThat(shell("cd 'my data'; forager infer . | forager sql"))
        .isEqualTo(new Command.Result(0, "", ""));
    assertThat(
            shell(
"""
cd 'my data'; forager sql --format tsv <<'END'
CREATE TABLE sums AS SELECT sum(body_mass_g) AS total, max(`名`) AS name FROM my_data;
SELECT * FROM sums;
END
"""))
        .isEqualTo(new Command.Result(0, "4000.5\té\n", ""));

    assertThat(
            shell(
                    "cd 'my data'; FORAGER_OPTS=-verbose:class forager sql -e 'SELECT 1 FROM my_data'")
                .out())
        .as("the server switches the vector module on")
        .contains("ByteVector source: jrt:/jdk.incubator.vector");

    assertThat(shell("cd 'my data'; forager check my_data"))
        .as("the warehouse in the table's folder is no data")
        .isEqualTo(new Command.Result(0, "2 good rows and 0 bad rows in 1 file\n", ""));

    Files.move(data.resolve("forager-warehouse"), data.resolveSibling("moved"));
    assertThat(shell("forager sql --warehouse moved -e 'SELECT * FROM sums'").err())
        .contains("was made as", "forager-warehouse", "Move it back");
    assertThat(shell("forager sql --warehouse 'my data' -e 'SELECT 1'").err())
        .contains("my data is neither a warehouse nor an empty folder");
  }

  /** The archive leaves out many of Hive's dependencies, which only some statements would miss. */
  @Test
  public void theServerHasTheLibrariesOfHivesFormatsAndFunctions() throws Exception {
    Path work = Files.createDirectories(temporary.getRoot().toPath().resolve("my work"));
    Files.writeString(
        work.resolve("formats.sql"),
"""
CREATE TABLE o STORED AS ORC TBLPROPERTIES ('orc.compress'='ZSTD') AS SELECT 1 AS n;
CREATE TABLE p STORED AS PARQUET TBLPROPERTIES ('parquet.compression'='SNAPPY') AS SELECT * FROM o;
CREATE TABLE a STORED AS AVRO AS SELECT * FROM p;
SET hive.execution.engine=mr;
CREATE TABLE c ROW FORMAT SERDE 'org.apache.hadoop.hive.serde2.OpenCSVSerde' AS SELECT * FROM a;
SET hive.execution.engine=tez;
ANALYZE TABLE o COMPUTE STATISTICS FOR COLUMNS;
SELECT ds_hll_estimate(ds_hll_sketch(o.n)), percentile(o.n, 0.5) FROM o JOIN c ON o.n = c.n;
SELECT get_json_object('{"a":2}', '$.a'), xpath_int('<a>3</a>', 'a'), ST_X(ST_Point(4, 0)),
  length(aes_encrypt('a', '1234567890123456'));
""");

    assertThat(shell("forager sql --warehouse formats --format tsv -f formats.sql"))
        .isEqualTo(new Command.Result(0, "1.0\t1.0\n2\t3\t4.0\t16\n", ""));
  }

  @Test
  public void helpAndVersionLoadNoClassOfHive() throws Exception {
    assertThat(shell("forager --version"))
        .isEqualTo(new Command.Result(0, "forager " + VERSION + "\n", ""));
    assertThat(shell("FORAGER_OPTS=-verbose:class forager --help").out())
        .contains("infer", "check", "serve", "picocli.CommandLine")
        .doesNotContain("HiveConf", "HiveServer2 source");
  }

  @Test
  public void everyLibraryHasItsLicenceNamed() throws IOException {
    String listed = Files.readString(home.resolve("licenses/THIRD-PARTY.txt"));
    assertThat(listed).doesNotContain("Unknown license").contains("org.apache.hive:hive-exec:");
    assertThat(
            home.resolve("server")
                .toFile()
                .list((folder, name) -> name.endsWith(".jar") && !name.startsWith("forager-")))
        .hasSizeGreaterThan(200)
        .noneMatch(jar -> jar.startsWith("hive-standalone-metastore"))
        .allSatisfy(jar -> assertThat(listed).contains(":" + jar.replaceFirst("-\\d.*", "")));
    assertThat(home.resolve("NOTICE")).content().contains("licenses/THIRD-PARTY.txt");
    assertThat(home.resolve("licenses/server/hadoop-common/META-INF/NOTICE.txt")).isNotEmptyFile();
    assertThat(home.resolve("licenses/texts/cddl_v1/license.txt")).isNotEmptyFile();
    for (String jar : List.of("json", "paimon", "hudi", "iceberg")) {
      assertThat(home.resolve("licenses/lib/forager-" + jar + "/META-INF/NOTICE"))
          .content()
          .contains("forager-" + jar + ".jar bundles");
    }
  }
}
