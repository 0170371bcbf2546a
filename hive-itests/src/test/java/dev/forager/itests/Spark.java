package dev.forager.itests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Spark 3.5 with one table format's connector, in a JVM of its own that lasts until it is closed.
 */
final class Spark implements Oracle, AutoCloseable {
  private final Path log;
  private final Process process;

  private Spark(String connector, List<String> options) throws IOException {
    log = Path.of(connector + ".log").toAbsolutePath();
    List<String> arguments =
        new ArrayList<>(
            List.of(
                Engines.opens(),
                "@" + Engines.SOURCE.resolve("hive-itests/engines/spark/jvm.options")));
    arguments.addAll(options);
    arguments.add("dev.forager.spark.internal.SparkSql");
    Path jar =
        Engines.SOURCE.resolve("hive-itests/engines/spark/target/connectors/" + connector + ".jar");
    process =
        Engines.start(
            System.getProperty("java.home"),
            Stream.concat(Engines.classPath("hive-itests/engines/spark").stream(), Stream.of(jar))
                .toList(),
            log,
            arguments,
            Map.of(
                "SPARK_LOCAL_IP",
                "127.0.0.1",
                "HUDI_CONF_DIR",
                "file:" + Engines.SOURCE.resolve("hive-itests/engines/spark/hudi")));
  }

  static Spark withHudi(String version) throws IOException {
    return new Spark(
        "hudi-spark3.5-bundle_2.12-" + version,
        List.of(
            "@" + Engines.SOURCE.resolve("hive-itests/hudi-writers/jvm.options"),
            // That of 0.15 fails on files with an older schema.
            "-Dspark.sql.parquet.enableVectorizedReader=" + !version.startsWith("0."),
            "-Dspark.serializer=org.apache.spark.serializer.KryoSerializer",
            "-Dspark.kryo.registrator=org.apache.spark.HoodieSparkKryoRegistrar",
            "-Dspark.sql.extensions=org.apache.spark.sql.hudi.HoodieSparkSessionExtension",
            "-Dspark.sql.catalog.spark_catalog=org.apache.spark.sql.hudi.catalog.HoodieCatalog"));
  }

  /** The table {@code lake.a.b} is the one in the folder {@code a/b} of the warehouse. */
  static Spark withIceberg(Path warehouse) throws IOException {
    return new Spark(
        "iceberg-spark-runtime-3.5_2.12-1.12.0",
        List.of(
            "-Dspark.sql.extensions=org.apache.iceberg.spark.extensions.IcebergSparkSessionExtensions",
            "-Dspark.sql.catalog.lake=org.apache.iceberg.spark.SparkCatalog",
            "-Dspark.sql.catalog.lake.type=hadoop",
            "-Dspark.sql.catalog.lake.cache-enabled=false",
            "-Dspark.sql.catalog.lake.warehouse=file:" + warehouse));
  }

  void run(String... statements) throws IOException {
    for (String sql : statements) {
      values(sql);
    }
  }

  @Override
  public List<List<String>> values(String sql) throws IOException {
    process.outputWriter(UTF_8).append(sql.replace('\n', ' ')).append('\n').flush();
    String answer = process.inputReader(UTF_8).readLine();
    assertThat(answer)
        .as("%s in Spark, which logs to %s", sql, log)
        .isNotNull()
        .doesNotStartWith("failed");
    return new ObjectMapper().readValue(answer, new TypeReference<>() {});
  }

  @Override
  public void close() throws IOException {
    process.outputWriter(UTF_8).close();
  }
}
