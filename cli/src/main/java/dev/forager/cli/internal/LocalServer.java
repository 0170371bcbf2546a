package dev.forager.cli.internal;

import dev.forager.cli.internal.server.DialectSettings;
import dev.forager.cli.internal.server.EmbeddedHive;
import dev.forager.cli.internal.server.ServerSettings;
import dev.forager.cli.internal.server.Warehouse;
import dev.forager.core.internal.property.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.io.FileUtils;
import org.apache.hadoop.util.ShutdownHookManager;

/** The command's server. It runs until the process ends, and its scratch folder goes then. */
final class LocalServer {
  private final Path scratch;
  private final Optional<Warehouse> warehouse;
  private final int port;

  LocalServer(Optional<Warehouse> warehouse, boolean withDialect, int port) throws IOException {
    this.warehouse = warehouse;
    this.port = port;
    scratch = Files.createTempDirectory("forager");
    // The lowest priority runs last, after Hive's own hooks have stopped using the folder.
    ShutdownHookManager.get().addShutdownHook(this::cleanUp, Integer.MIN_VALUE);
    Map<String, String> settings = ServerSettings.of(scratch, port);
    warehouse.map(Warehouse::settings).ifPresent(settings::putAll);
    new EmbeddedHive(settings, sessionSettings(withDialect));
  }

  private static Map<String, String> sessionSettings(boolean withDialect) throws IOException {
    Map<String, String> settings = new HashMap<>();
    settings.put("hive.resultset.use.unique.column.names", "false");
    if (withDialect) {
      settings.putAll(DialectSettings.of(Path.of(System.getProperty("forager.home"))));
      settings.put(Settings.DIALECT_JSON.name(), "all");
    }
    return settings;
  }

  /** The warehouse, or the scratch folder of a server that has none. */
  Path folder() {
    return warehouse.map(Warehouse::folder).orElse(scratch);
  }

  String url() {
    return EmbeddedHive.url(port);
  }

  Connection connect() throws SQLException {
    return EmbeddedHive.connect(port, System.getProperty("user.name"), Map.of());
  }

  private void cleanUp() {
    try {
      DriverManager.getConnection("jdbc:derby:;shutdown=true").close();
    } catch (SQLException done) {
      // Derby reports even a clean shutdown this way. After any other, it recovers from its log.
    }
    FileUtils.deleteQuietly(scratch.toFile());
  }
}
