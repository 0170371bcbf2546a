package dev.forager.itests;

import dev.forager.cli.internal.server.TaskStateReset;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** HiveServer2 3.1.3 on JDK 8, with the packaged jars on its class path. */
final class OldHive {
  /** Set in the run on Hive 3.1.3. */
  static final String JDK = System.getProperty("forager.jdk8");

  /** What Hive runs to start a JVM. A test that asks for one writes this script. */
  static final Path HADOOP_LAUNCHER = Server.ROOT.resolve("hadoop-launcher");

  private OldHive() {}

  static Endpoint start(Path root, Map<String, String> extraSettings)
      throws IOException, InterruptedException {
    return start(root, extraSettings, List.of());
  }

  /** The connectors go first, for the Avro that Hudi needs. */
  static Endpoint start(Path root, Map<String, String> extraSettings, List<Path> connectors)
      throws IOException, InterruptedException {
    Map<String, String> settings = new HashMap<>(extraSettings);
    settings.merge(
        "hive.query.lifetime.hooks",
        TaskStateReset.class.getName(),
        (others, reset) -> reset + "," + others);
    settings.put("hive.query.reexecution.enabled", "false");
    settings.put("hadoop.bin.path", HADOOP_LAUNCHER.toString());
    List<Path> classPath =
        Stream.of(connectors, Engines.classPath("hive-itests/engines/hive-3.1"), Engines.jars())
            .flatMap(List::stream)
            .toList();
    return new HiveProcess(root, JDK, List.of(), classPath, settings);
  }
}
