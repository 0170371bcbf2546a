package dev.forager.cli.internal;

import dev.forager.cli.internal.server.DialectSettings;
import dev.forager.cli.internal.server.EmbeddedHive;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HashMap;
import java.util.Map;
import org.apache.commons.io.FileUtils;
import org.apache.hadoop.util.ShutdownHookManager;

/** A server and one connection to it, in a temporary folder that goes when the process ends. */
final class Session implements AutoCloseable {
  private final Path folder;
  private final Connection connection;

  Session(boolean withDialect) throws IOException, InterruptedException, SQLException {
    folder = Files.createTempDirectory("forager");
    // The lowest priority runs last, after Hive's own hooks have stopped using the folder.
    ShutdownHookManager.get().addShutdownHook(this::deleteFolder, Integer.MIN_VALUE);
    connection = new EmbeddedHive(folder, settings(withDialect)).connect(Map.of());
  }

  private static Map<String, String> settings(boolean withDialect) throws IOException {
    Map<String, String> settings = new HashMap<>();
    settings.put("hive.resultset.use.unique.column.names", "false");
    if (withDialect) {
      settings.putAll(DialectSettings.of(Path.of(System.getProperty("forager.home"))));
      settings.put("forager.dialect.json", "all");
    }
    return settings;
  }

  Path folder() {
    return folder;
  }

  void run(String sql) throws SQLException {
    try (Statement statement = connection.createStatement()) {
      statement.execute(sql);
    }
  }

  /** Runs a statement and prints its result, if it has one. */
  void run(String sql, Format format, PrintWriter out) throws SQLException {
    try (Statement statement = connection.createStatement()) {
      if (statement.execute(sql)) {
        format.print(statement.getResultSet(), out);
      }
    } finally {
      out.flush();
    }
  }

  @Override
  public void close() throws SQLException {
    connection.close();
  }

  private void deleteFolder() {
    FileUtils.deleteQuietly(folder.toFile());
  }
}
