package dev.forager.itests;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;

/** Finds what the build has made for the engines that run in JVMs of their own. */
final class Engines {
  static final Path SOURCE = Path.of(System.getProperty("forager.source"));
  static final Path LIB = Path.of(System.getProperty("forager.home"), "lib").normalize();

  static final Path LOGGING =
      SOURCE.resolve("hive-itests/src/test/resources/log4j2-test.properties");

  private static final Duration START_TIMEOUT = Duration.ofMinutes(4);

  private Engines() {}

  /** The module's own classes, and then its libraries. */
  static List<Path> classPath(String module) throws IOException {
    Path target = SOURCE.resolve(module).resolve("target");
    return Stream.concat(
            Stream.of(target.resolve("classes")),
            Stream.of(Files.readString(target.resolve("classpath")).split(File.pathSeparator, -1))
                .map(Path::of))
        .toList();
  }

  static List<Path> jars() throws IOException {
    try (Stream<Path> jars = Files.list(LIB)) {
      return jars.sorted().toList();
    }
  }

  /** Starts a JVM that ends with the tests' own at the latest. Its errors go to the log. */
  static Process start(String javaHome, List<Path> classPath, Path log, List<String> arguments)
      throws IOException {
    return start(javaHome, classPath, log, arguments, Map.of());
  }

  static Process start(
      String javaHome,
      List<Path> classPath,
      Path log,
      List<String> arguments,
      Map<String, String> environment)
      throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder().redirectError(ProcessBuilder.Redirect.appendTo(log.toFile()));
    builder.environment().putAll(environment);
    return launch(javaHome, classPath, arguments, builder);
  }

  /** The same for a JVM whose output nobody reads, and would otherwise block on it. */
  static void serve(String javaHome, List<Path> classPath, Path log, List<String> arguments)
      throws IOException {
    launch(
        javaHome,
        classPath,
        arguments,
        new ProcessBuilder()
            .redirectErrorStream(true)
            .redirectOutput(ProcessBuilder.Redirect.appendTo(log.toFile())));
  }

  private static Process launch(
      String javaHome, List<Path> classPath, List<String> arguments, ProcessBuilder builder)
      throws IOException {
    List<String> command =
        new ArrayList<>(
            List.of(javaHome + "/bin/java", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"));
    command.addAll(arguments);

    builder
        .environment()
        .put(
            "CLASSPATH",
            classPath.stream().map(Path::toString).collect(joining(File.pathSeparator)));
    Process process = builder.command(command).start();
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(
                () ->
                    Stream.concat(process.descendants(), Stream.of(process.toHandle()))
                        .toList()
                        .forEach(ProcessHandle::destroyForcibly)));
    return process;
  }

  static void awaitPort(int port) throws IOException, InterruptedException {
    Instant deadline = Instant.now().plus(START_TIMEOUT);
    while (true) {
      try {
        new Socket(InetAddress.getLoopbackAddress(), port).close();
        return;
      } catch (ConnectException notYet) {
        if (Instant.now().isAfter(deadline)) {
          throw new IOException("No server started listening on port " + port, notYet);
        }
        Thread.sleep(100);
      }
    }
  }

  static void writeSite(Path file, Map<String, String> settings) throws IOException {
    Configuration site = new Configuration(false);
    settings.forEach(site::set);
    Files.createDirectories(file.getParent());
    try (OutputStream out = Files.newOutputStream(file)) {
      site.writeXml(out);
    }
  }

  /** Where the processes that the tests have started listen, as Linux's ss reports it. */
  static Set<InetAddress> listeningAddresses() throws IOException, InterruptedException {
    List<String> owners =
        ProcessHandle.current().descendants().map(process -> "pid=" + process.pid() + ",").toList();
    Set<InetAddress> addresses = new HashSet<>();
    for (String line :
        new Command(Path.of("."), Map.of(), List.of("ss", "-Hltnp"))
            .await()
            .out()
            .lines()
            .toList()) {
      if (owners.stream().anyMatch(line::contains)) {
        addresses.add(
            InetAddress.getAllByName(
                line.split(" +", -1)[3].replaceFirst(":\\d+$", "").replace("*", "0.0.0.0"))[0]);
      }
    }
    return addresses;
  }

  /** The flags that Hive and Hadoop need from JDK 17 on. */
  static String opens() {
    return "@" + SOURCE.resolve("cli/src/main/config/jvm.options");
  }
}
