package dev.forager.itests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.iceberg.FileFormat;

/**
 * The tables of {@code hive-itests/engines/iceberg-1.12}, which are written once and then only
 * read.
 */
final class IcebergSamples {
  private static Path folder;

  private IcebergSamples() {}

  /** Defines the sample as the table {@code t}. */
  static void point(Hive hive, String sample, String columns) throws Exception {
    Iceberg.pointAtFolder(hive, "t", columns, folder().resolve(sample));
  }

  /** Each of the rows once for each file format, which is the samples' first column. */
  static String[] inEachFormat(String... rows) {
    return Stream.of(FileFormat.PARQUET, FileFormat.ORC, FileFormat.AVRO)
        .flatMap(format -> Stream.of(rows).map(row -> format + "|" + row))
        .toArray(String[]::new);
  }

  private static synchronized Path folder() throws IOException, InterruptedException {
    if (folder == null) {
      Path written = Files.createTempDirectory(Path.of("").toAbsolutePath(), "iceberg-samples");
      Path log = written.resolve("writer.log");
      Process writer =
          Engines.start(
              System.getProperty("java.home"),
              Stream.concat(
                      Stream.of(Engines.LIB.resolve("forager-iceberg.jar")),
                      Engines.classPath("hive-itests/engines/iceberg-1.12").stream())
                  .toList(),
              log,
              List.of(
                  "-Duser.timezone=Asia/Kathmandu",
                  "dev.forager.icebergwriter.internal.Samples",
                  written.toString()));
      int status = writer.waitFor();
      assertThat(status).as(Files.readString(log)).isZero();
      folder = written;
    }
    return folder;
  }
}
