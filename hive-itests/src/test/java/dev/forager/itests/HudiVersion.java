package dev.forager.itests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** A version of Hudi's own client, in a JVM that all tests share and that ends with theirs. */
enum HudiVersion {
  V0_12("0.12"),
  V0_15("0.15"),
  V1_0("1.0");

  private final String number;

  @SuppressWarnings("ImmutableEnumChecker") // Started when first needed.
  private Process writer;

  HudiVersion(String number) {
    this.number = number;
  }

  synchronized String run(List<String> words) throws IOException {
    Path log = Path.of("hudi-" + number + ".log").toAbsolutePath();
    if (writer == null) {
      writer =
          Engines.start(
              System.getProperty("java.home"),
              Engines.classPath("hive-itests/hudi-writers/" + number),
              log,
              List.of(
                  Engines.opens(),
                  "@" + Engines.SOURCE.resolve("hive-itests/hudi-writers/jvm.options"),
                  "-Xmx1g",
                  "dev.forager.hudiwriter.internal.HudiWriter"));
    }
    writer.outputWriter(UTF_8).append(String.join("\t", words)).append('\n').flush();
    String answer = writer.inputReader(UTF_8).readLine();
    assertThat(answer)
        .as("Hudi %s, which logs to %s", number, log)
        .isNotNull()
        .doesNotStartWith("failed");
    return answer;
  }
}
