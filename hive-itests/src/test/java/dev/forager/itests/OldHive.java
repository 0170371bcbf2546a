package dev.forager.itests;

import dev.forager.cli.internal.server.ServerSettings;

import dev.forager.cli.internal.server.EmbeddedHive;
import java.nio.file.Files;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.io.OutputStream;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.stream.Stream;
import dev.forager.cli.internal.server.TaskStateReset;
import java.util.zip.ZipOutputStream;
import java.time.ZoneId;

import org.apache.hadoop.conf.Configuration;
import java.sql.Connection;

/** HiveServer2 3.1.3 on JDK 8, with the packaged jars on its class path. */
final class OldHive {
  /** Set in the run on Hive 3.1.3. */
  static final String JDK = System.getProperty("forager.jdk8");

  private final int port = EmbeddedHive.freePort();

  OldHive(Path root, Map<String, String> extraSettings) throws IOException, InterruptedException {
    Configuration site = new Configuration(false);
    ServerSettings.of(root, port).forEach(site::set);
    extraSettings.forEach(site::set);
    site.set("hive.query.lifetime.hooks", TaskStateReset.class.getName() + "," + site.get("hive.query.lifetime.hooks", ""));
    Map.of(
            "hive.query.reexecution.enabled", "false",
            "hive.async.log.enabled", "false",
            "hive.metastore.event.db.notification.api.auth", "false",
            "hive.log4j.file", Engines.SOURCE.resolve("hive-itests/src/test/resources/log4j2-test.properties").toString())
        .forEach(site::set);
    try (OutputStream out = Files.newOutputStream(Files.createDirectories(root).resolve("hive-site.xml"))) {
      site.writeXml(out);
    }
    new ZipOutputStream(Files.newOutputStream(Path.of(site.get("hive.jar.path")))).close();
    List<Path> classPath = Stream.of(List.of(root), Engines.classPath("engines/hive-3.1"), Engines.jars()).flatMap(List::stream).toList();
    Engines.start(
            JDK, classPath, root.resolve("server.log"),
            List.of(
                "-Xmx2g", "-Duser.timezone=" + ZoneId.systemDefault(), "-Dderby.stream.error.file=" + root.resolve("derby.log"),
                "org.apache.hive.service.server.HiveServer2"));
    EmbeddedHive.awaitPort(port);
  }

  Connection connect(String user, Map<String, String> settings) throws SQLException {
    return EmbeddedHive.connect(port, user, settings);
  }
}
