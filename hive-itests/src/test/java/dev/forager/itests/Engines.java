package dev.forager.itests;

import java.util.ArrayList;
import java.io.File;
import java.nio.file.Files;
import java.io.IOException;
import java.util.List;
import java.nio.file.Path;
import java.util.stream.Stream;
import static java.util.stream.Collectors.joining;

/** Finds what the build has made for the engines that run in JVMs of their own. */
final class Engines {
  static final Path SOURCE = Path.of(System.getProperty("forager.source"));
  static final Path LIB = Path.of(System.getProperty("forager.home"), "lib").normalize();

  private Engines() {}

  /** The module's own classes, and then its libraries. */
  static List<Path> classPath(String module) throws IOException {
    Path target = SOURCE.resolve(module).resolve("target");
    return Stream.concat(Stream.of(target.resolve("classes")), Stream.of(Files.readString(target.resolve("classpath")).split(File.pathSeparator, -1)).map(Path::of)).toList();
  }

  static List<Path> jars() throws IOException {
    try (Stream<Path> jars = Files.list(LIB)) {
      return jars.sorted().toList();
    }
  }

  /** Starts a JVM that ends with the tests' own at the latest. Its errors go to the log. */
  static Process start(String javaHome, List<Path> classPath, Path log, List<String> arguments) throws IOException {
    List<String> command = new ArrayList<>(List.of(javaHome + "/bin/java", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"));
    command.addAll(arguments);
    ProcessBuilder builder = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.appendTo(log.toFile()));
    builder.environment().put("CLASSPATH", classPath.stream().map(Path::toString).collect(joining(File.pathSeparator)));
    Process process = builder.start();
    Runtime.getRuntime().addShutdownHook(new Thread(process::destroyForcibly));
    return process;
  }

  /** The flags that Hive and Hadoop need from JDK 17 on. */
  static String opens() {
    return "@" + SOURCE.resolve("cli/src/main/config/jvm.options");
  }
}
