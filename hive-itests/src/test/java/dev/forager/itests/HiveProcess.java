package dev.forager.itests;

import dev.forager.cli.internal.server.EmbeddedHive;
import dev.forager.cli.internal.server.ServerSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipOutputStream;

/**
 * A HiveServer2 in a JVM of its own, with the embedded server's settings unless it is given others.
 */
final class HiveProcess implements Endpoint {
  private final int port = EmbeddedHive.freePort();

  HiveProcess(
      Path root,
      String javaHome,
      List<String> options,
      List<Path> classPath,
      Map<String, String> extraSettings)
      throws IOException, InterruptedException {
    Map<String, String> settings = new HashMap<>(ServerSettings.of(root, port));
    settings.put("hive.async.log.enabled", "false");
    settings.put("hive.metastore.event.db.notification.api.auth", "false");
    settings.put("hive.log4j.file", Engines.LOGGING.toString());
    settings.putAll(extraSettings);
    Engines.writeSite(root.resolve("hive-site.xml"), settings);
    new ZipOutputStream(Files.newOutputStream(Path.of(settings.get("hive.jar.path")))).close();
    List<String> arguments = new ArrayList<>(options);
    arguments.addAll(
        List.of(
            "-Xmx2g",
            "-Duser.timezone=" + ZoneId.systemDefault(),
            "-Dderby.stream.error.file=" + root.resolve("derby.log"),
            "-Dforager.log=" + root.resolve("hive.log"),
            "org.apache.hive.service.server.HiveServer2"));
    Engines.serve(
        javaHome,
        Stream.concat(Stream.of(root), classPath.stream()).toList(),
        root.resolve("server.log"),
        arguments);
    Engines.awaitPort(port);
  }

  @Override
  public Connection connect(String user, Map<String, String> session) throws SQLException {
    return EmbeddedHive.connect(port, user, session);
  }
}
