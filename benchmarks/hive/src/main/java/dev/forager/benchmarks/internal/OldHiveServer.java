package dev.forager.benchmarks.internal;

import dev.forager.cli.internal.server.EmbeddedHive;
import dev.forager.cli.internal.server.ServerSettings;
import dev.forager.cli.internal.server.TaskStateReset;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Map;
import java.util.zip.ZipOutputStream;
import org.apache.hadoop.conf.Configuration;

/**
 * HiveServer2 3.1 in a JVM of its own, with Forager's jars and the stock connectors. It runs from
 * the project's top folder.
 */
final class OldHiveServer implements AutoCloseable {
  private final int port = EmbeddedHive.freePort();
  private final Process process;

  OldHiveServer(String javaHome, Path root) throws IOException {
    Files.createDirectories(root);
    Configuration site = new Configuration(false);
    ServerSettings.of(root, port).forEach(site::set);
    site.set("hive.query.lifetime.hooks", TaskStateReset.class.getName());
    site.set("hive.query.reexecution.enabled", "false");
    site.set("hive.async.log.enabled", "false");
    site.set("hive.metastore.event.db.notification.api.auth", "false");
    site.set("hive.fetch.task.conversion", "none");
    try (OutputStream out = Files.newOutputStream(root.resolve("hive-site.xml"))) {
      site.writeXml(out);
    }
    new ZipOutputStream(Files.newOutputStream(Path.of(site.get("hive.jar.path")))).close();
    String classPath =
        String.join(
            File.pathSeparator,
            root.toString(),
            Files.readString(Path.of("hive-itests/engines/stock-connectors/target/classpath")),
            "hive-itests/engines/hive-3.1/target/classes",
            Files.readString(Path.of("hive-itests/engines/hive-3.1/target/classpath")),
            "dist/target/forager/lib/*");
    process =
        new ProcessBuilder(
                javaHome + "/bin/java",
                "-Xmx3g",
                "-Duser.timezone=UTC",
                "-Djol.skipHotspotSAAttach=true",
                "-Djol.skipDynamicAttach=true",
                "-Dhive.log.dir=" + root,
                "-Dderby.stream.error.file=" + root.resolve("derby.log"),
                "-cp",
                classPath,
                "org.apache.hive.service.server.HiveServer2")
            .redirectErrorStream(true)
            .redirectOutput(root.resolve("server.log").toFile())
            .start();
  }

  /** Waits until the server has started. */
  Connection connect() throws SQLException, InterruptedException {
    Instant deadline = Instant.now().plusSeconds(120);
    while (true) {
      try {
        return EmbeddedHive.connect(port, System.getProperty("user.name"), Map.of());
      } catch (SQLException notYet) {
        if (!process.isAlive() || Instant.now().isAfter(deadline)) {
          throw notYet;
        }
        Thread.sleep(1000);
      }
    }
  }

  @Override
  public void close() {
    process.destroyForcibly();
  }
}
