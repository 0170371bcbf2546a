package dev.forager.itests;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Spark 3.5 with one table format's connector, in a JVM of its own that lasts until it is closed.
 */
final class Spark extends OtherEngine {
  private static final String ICEBERG = "iceberg-spark-runtime-3.5_2.12-1.12.0";
  private static final String ICEBERG_EXTENSIONS =
      "-Dspark.sql.extensions=org.apache.iceberg.spark.extensions.IcebergSparkSessionExtensions";

  private Spark(String connector, List<String> options) throws IOException {
    super(
        connector,
        System.getProperty("java.home"),
        Stream.concat(
                Engines.classPath("hive-itests/engines/spark").stream(),
                Stream.of(
                    Engines.SOURCE.resolve(
                        "hive-itests/engines/spark/target/connectors/" + connector + ".jar")))
            .toList(),
        Stream.of(
                List.of(
                    Engines.opens(),
                    "@" + Engines.SOURCE.resolve("hive-itests/engines/spark/jvm.options")),
                options,
                List.of("dev.forager.spark.internal.SparkSql"))
            .flatMap(List::stream)
            .toList(),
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
        ICEBERG,
        List.of(
            ICEBERG_EXTENSIONS,
            "-Dspark.sql.catalog.lake=org.apache.iceberg.spark.SparkCatalog",
            "-Dspark.sql.catalog.lake.type=hadoop",
            "-Dspark.sql.catalog.lake.cache-enabled=false",
            "-Dspark.sql.catalog.lake.warehouse=file:" + warehouse));
  }

  /** Iceberg's HiveCatalog, with its default settings, is the default catalog. */
  static Spark withIcebergIn(String metastore) throws IOException {
    return new Spark(
        ICEBERG,
        List.of(
            ICEBERG_EXTENSIONS,
            "-Dspark.sql.defaultCatalog=lake",
            "-Dspark.sql.catalog.lake=org.apache.iceberg.spark.SparkCatalog",
            "-Dspark.sql.catalog.lake.type=hive",
            "-Dspark.sql.catalog.lake.cache-enabled=false",
            "-Dspark.sql.catalog.lake.uri=" + metastore));
  }
}
