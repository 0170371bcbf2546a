package dev.forager.itests;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.net.InetAddress;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.Rule;
import org.junit.Test;

/**
 * Two executors in JVMs of their own, whose zone is not their driver's, on tables of Hive's
 * metastore.
 */
public class SparkClusterCheck {
  @Rule public final Hive hive = new Hive(Metastore.sharedServer());

  public SparkClusterCheck() throws Exception {}

  @Test
  public void executorsReadWriteAndReportToTheDriver() throws Exception {
    for (int file = 0; file < 4; file++) {
      hive.write("t/" + file, "{'n':" + file + ",'t':'2024-06-01 12:00:00'}", "broken");
    }
    hive.createTable("t", "n INT, t TIMESTAMP");
    hive.createTable("copy", "n INT, t TIMESTAMP, shown STRING", "forager.compression", "zstd");
    String olderClient =
        Stream.concat(
                Engines.classPath("hive-itests/engines/spark").stream(),
                Stream.of(SparkWithHive.JSON_JAR))
            .map(Path::toString)
            .collect(joining(File.pathSeparator));
    try (SparkWithHive spark =
        new SparkWithHive(
            "spark-3.5",
            "Asia/Tokyo",
            "--master",
            "local-cluster[2,1,1024]",
            "--conf",
            "spark.executor.extraJavaOptions=-Duser.timezone=America/Lima -XX:TieredStopAtLevel=1",
            "--conf",
            "spark.hadoop.hive.metastore.uris=" + Metastore.shared().address(),
            "--conf",
            "spark.sql.hive.metastore.version=2.3.8",
            "--conf",
            "spark.sql.hive.metastore.jars=" + olderClient,
            "--jars",
            SparkWithHive.JSON_JAR.toString())) {
      spark.run(
          "USE " + hive.database(),
          "SET " + Hive.SKIPPING_FLAG + "=on",
          "INSERT INTO copy SELECT *, CAST(t AS STRING) FROM t");
      spark.awaitLog("BAD_ROWS_SKIPPED: 4");
      assertThat(spark.log()).as("the driver has read no file").doesNotContain("Skipped 1 bad row");
      assertThat(Engines.listeningAddresses()).allMatch(InetAddress::isLoopbackAddress);
    }
    assertThat(hive.rows("SELECT * FROM copy"))
        .containsExactlyInAnyOrderElementsOf(
            IntStream.range(0, 4)
                .mapToObj(n -> n + "|2024-06-01 12:00:00.0|2024-06-01 12:00:00")
                .toList());
  }
}
