package dev.forager.itests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Spark with its built-in Hive and a metastore of its own, started as {@code spark-submit} does it.
 */
final class SparkWithHive extends OtherEngine {
  static final String STORED_AS_FORAGER_JSON =
      " ROW FORMAT SERDE 'dev.forager.json.JsonSerDe'"
          + " STORED AS INPUTFORMAT 'dev.forager.json.JsonInputFormat'"
          + " OUTPUTFORMAT 'dev.forager.output.NamedTextOutputFormat'";
  static final Path JSON_JAR = Engines.LIB.resolve("forager-json.jar");
  private static final Path MODULE = Engines.SOURCE.resolve("hive-itests/engines/spark");

  /** Takes the module that has Spark's jars, and what {@code spark-submit} would be given. */
  SparkWithHive(String module, String zone, String... arguments) throws IOException {
    this(
        Files.createTempDirectory(Path.of("").toAbsolutePath(), module),
        Engines.classPath("hive-itests/engines/" + module),
        zone,
        List.of(arguments));
  }

  private SparkWithHive(Path home, List<Path> jars, String zone, List<String> arguments)
      throws IOException {
    super(
        home.getFileName().toString(),
        System.getProperty("java.home"),
        Stream.concat(Stream.of(MODULE.resolve("target/classes")), jars.stream()).toList(),
        Stream.of(
                List.of(
                    Engines.opens(),
                    "@" + MODULE.resolve("jvm.options"),
                    "-Duser.timezone=" + zone,
                    "-Dderby.system.home=" + home,
                    "-Dspark.sql.catalogImplementation=hive",
                    "-Dspark.sql.warehouse.dir=" + home.resolve("warehouse"),
                    "-Dspark.hadoop.hive.exec.scratchdir=" + home.resolve("scratch"),
                    "-Dspark.hadoop.hive.exec.dynamic.partition.mode=nonstrict",
                    "org.apache.spark.deploy.SparkSubmit",
                    "--class",
                    "dev.forager.spark.internal.SparkSql"),
                arguments,
                List.of("spark-internal"))
            .flatMap(List::stream)
            .toList(),
        Map.of(
            "SPARK_LOCAL_IP",
            "127.0.0.1",
            "SPARK_SCALA_VERSION",
            "2.12",
            "SPARK_HOME",
            install(home, jars)));
  }

  /** A worker starts its executors from the jars of an installation. */
  private static String install(Path home, List<Path> jars) throws IOException {
    Path folder = Files.createDirectory(home.resolve("jars"));
    for (int i = 1; i < jars.size(); i++) {
      Files.createSymbolicLink(folder.resolve(i + ".jar"), jars.get(i));
    }
    return home.toString();
  }

  /** Over the folder that a table of that name has in the Hive session. */
  void createTable(Hive hive, String table, String columns, String... properties)
      throws IOException {
    create(hive, table, "(" + columns + ")" + STORED_AS_FORAGER_JSON, properties);
  }

  void create(Hive hive, String table, String definition, String... properties) throws IOException {
    run(
        "DROP TABLE IF EXISTS " + table,
        "CREATE EXTERNAL TABLE "
            + table
            + " "
            + definition
            + hive.location(table)
            + Hive.tableProperties(properties));
  }

  /** As {@link Hive#rows}. */
  List<String> lines(String sql) throws IOException {
    return values(sql).stream().map(row -> String.join("|", row).replace('"', '\'')).toList();
  }

  /** The driver logs from a thread of its own. */
  void awaitLog(String text) throws IOException, InterruptedException {
    for (int waited = 0; waited < 200 && !log().contains(text); waited++) {
      Thread.sleep(100);
    }
    assertThat(log()).contains(text);
  }
}
