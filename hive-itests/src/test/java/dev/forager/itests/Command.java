package dev.forager.itests;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A program that runs with its output going to files. */
final class Command {
  record Result(int status, String out, String err) {}

  private final Path out;
  private final Path err;
  private final Process process;

  Command(Path folder, Map<String, String> environment, List<String> words) throws IOException {
    Files.createDirectories(folder);
    out = Files.createTempFile(folder, ".out", "");
    err = Files.createTempFile(folder, ".err", "");
    ProcessBuilder builder =
        new ProcessBuilder(words)
            .directory(folder.toFile())
            .redirectOutput(out.toFile())
            .redirectError(err.toFile());
    builder.environment().putAll(environment);
    process = builder.start();
    Runtime.getRuntime().addShutdownHook(new Thread(process::destroyForcibly));
  }

  /** Starts the packaged {@code bin/forager} with the given JVM options. */
  static Command forager(Path folder, String options, String... arguments) throws IOException {
    return new Command(
        folder,
        Map.of("FORAGER_OPTS", options),
        Stream.concat(
                Stream.of(System.getProperty("forager.home") + "/bin/forager"),
                Stream.of(arguments))
            .toList());
  }

  void type(String line) throws IOException {
    process.outputWriter(UTF_8).append(line).append('\n').flush();
  }

  /** Returns all the output so far. */
  String awaitOutput(String text) throws IOException, InterruptedException {
    Instant deadline = Instant.now().plusSeconds(120);
    while (!Files.readString(out, ISO_8859_1).contains(text)
        && process.isAlive()
        && Instant.now().isBefore(deadline)) {
      Thread.sleep(50);
    }
    assertThat(out).content(ISO_8859_1).as(Files.readString(err)).contains(text);
    return Files.readString(out, ISO_8859_1);
  }

  /** Asks the program to end, as Ctrl-C does. */
  void stop() {
    process.destroy();
  }

  void kill() throws InterruptedException {
    process.destroyForcibly().waitFor();
  }

  long pid() {
    return process.pid();
  }

  Result await() throws IOException, InterruptedException {
    try {
      assertThat(process.waitFor(5, TimeUnit.MINUTES)).as("ended in time").isTrue();
    } finally {
      process.destroyForcibly();
    }
    return new Result(process.exitValue(), Files.readString(out), Files.readString(err));
  }
}
