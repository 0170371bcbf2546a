package dev.forager.itests;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * A program in a JVM of its own, which answers each line with a line of rows, until it is closed.
 */
class OtherEngine implements Oracle, AutoCloseable {
  private final Path log;
  private final Process process;

  OtherEngine(
      String name,
      String javaHome,
      List<Path> classPath,
      List<String> arguments,
      Map<String, String> environment)
      throws IOException {
    log = Path.of(name + ".log").toAbsolutePath();
    process = Engines.start(javaHome, classPath, log, arguments, environment);
  }

  /** Its Iceberg connector is the default catalog. */
  static OtherEngine trino(String metastore) throws IOException {
    return new OtherEngine(
        "trino",
        System.getProperty("jdk25.home"),
        Engines.classPath("hive-itests/engines/trino-iceberg"),
        List.of(
            "-Xmx2g",
            "--add-modules=jdk.incubator.vector",
            "--enable-native-access=ALL-UNNAMED",
            "dev.forager.trinoiceberg.internal.TrinoSql",
            metastore),
        Map.of());
  }

  /** Paimon 1.2.0's Hive catalog, on the client of Hive 3.1. */
  static OtherEngine paimonCatalog(String metastore, Path warehouse, String... options)
      throws IOException {
    List<Path> classPath =
        new ArrayList<>(Engines.classPath("hive-itests/engines/stock-connectors"));
    classPath.addAll(Engines.classPath("hive-itests/engines/hive-3.1"));
    List<String> arguments =
        new ArrayList<>(
            List.of(
                Engines.opens(),
                "dev.forager.paimoncatalog.internal.PaimonCatalog",
                "metastore=hive",
                "uri=" + metastore,
                "warehouse=file:" + warehouse));
    arguments.addAll(List.of(options));
    return new OtherEngine(
        "paimon-catalog", System.getProperty("java.home"), classPath, arguments, Map.of());
  }

  void run(String... statements) throws IOException {
    for (String sql : statements) {
      values(sql);
    }
  }

  void expectFailure(String sql, String... fragments) throws IOException {
    assertThat(answer(sql)).as(sql).startsWith("failed").contains(fragments);
  }

  String log() throws IOException {
    return Files.readString(log, ISO_8859_1);
  }

  /** The line of rows, or of the failure. */
  String answer(String sql) throws IOException {
    process.outputWriter(UTF_8).append(sql.replace('\n', ' ')).append('\n').flush();
    return process.inputReader(UTF_8).readLine();
  }

  @Override
  public List<List<String>> values(String sql) throws IOException {
    String answer = answer(sql);
    assertThat(answer)
        .as("%s in the engine that logs to %s", sql, log)
        .isNotNull()
        .doesNotStartWith("failed");
    return new ObjectMapper().readValue(answer, new TypeReference<>() {});
  }

  @Override
  public void close() throws IOException {
    process.outputWriter(UTF_8).close();
  }
}
