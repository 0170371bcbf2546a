package dev.forager.cli.internal;

import dev.forager.cli.internal.input.HadoopFileSystems;
import dev.forager.cli.internal.server.DialectSettings;
import dev.forager.cli.internal.server.EmbeddedHive;
import dev.forager.cli.internal.server.PlainSession;
import dev.forager.cli.internal.server.ScratchFolder;
import dev.forager.cli.internal.server.ServerFileSystem;
import dev.forager.cli.internal.server.ServerSettings;
import dev.forager.cli.internal.server.StagingNotes;
import dev.forager.cli.internal.server.Warehouse;
import dev.forager.cli.internal.server.Warmup;
import dev.forager.core.internal.property.Settings;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.hadoop.util.ShutdownHookManager;

/** The command's server. It runs until the process ends, and its scratch folder goes then. */
final class LocalServer {
  private static final String TEMPORARY_FOLDER = "java.io.tmpdir";

  private final ScratchFolder scratch;
  private final Optional<Warehouse> warehouse;
  private final int port;
  private final List<Path> unfinishedInserts;

  LocalServer(Optional<Warehouse> warehouse, boolean withDialect, int port) throws IOException {
    this.warehouse = warehouse;
    this.port = port;
    VectorModule.load();
    scratch = new ScratchFolder(Path.of(System.getProperty(TEMPORARY_FOLDER)));
    // Paimon spills there, and libraries unpack their native code there.
    System.setProperty(TEMPORARY_FOLDER, scratch.path().toString());
    // The lowest priority runs last, after Hive's own hooks have stopped using the folder.
    ShutdownHookManager.get().addShutdownHook(this::cleanUp, Integer.MIN_VALUE);
    StagingNotes staging = new StagingNotes(folder().resolve("staging-notes"), scratch.path());
    unfinishedInserts = staging.deleteLeftovers();
    ServerFileSystem.install(staging);
    Map<String, String> settings = ServerSettings.of(scratch.path(), port);
    settings.putAll(HadoopFileSystems.serverSettings());
    warehouse.map(Warehouse::settings).ifPresent(settings::putAll);
    Warmup.run(settings);
    new EmbeddedHive(settings, sessionSettings(withDialect));
  }

  private static Map<String, String> sessionSettings(boolean withDialect) throws IOException {
    Map<String, String> settings = new HashMap<>();
    settings.put("hive.resultset.use.unique.column.names", "false");
    // Hive would hold all rows of a query without tasks in memory before it sends the first.
    settings.put("hive.fetch.task.caching", "false");
    settings.put("hive.session.impl.classname", PlainSession.class.getName());
    if (withDialect) {
      settings.putAll(DialectSettings.of(Path.of(System.getProperty("forager.home"))));
      settings.put(Settings.DIALECT_JSON.name(), "all");
    }
    return settings;
  }

  /** The warehouse, or the scratch folder of a server that has none. */
  Path folder() {
    return warehouse.map(Warehouse::folder).orElse(scratch.path());
  }

  /** The staging folders from which a killed server was moving files into tables. */
  List<Path> unfinishedInserts() {
    return unfinishedInserts;
  }

  String url() {
    return EmbeddedHive.url(port);
  }

  ReachedServer reach() {
    return new ReachedServer(url(), Optional.of(folder()), true);
  }

  private void cleanUp() {
    try {
      DriverManager.getConnection("jdbc:derby:;shutdown=true").close();
    } catch (SQLException done) {
      // Derby reports even a clean shutdown this way. After any other, it recovers from its log.
    }
    scratch.delete();
  }
}
