package dev.forager.cli.internal;

import dev.forager.cli.internal.server.Warehouse;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine.Option;

/** The options of the commands whose tables last. */
final class ServerOptions {
  @Option(
      names = "--warehouse",
      paramLabel = "FOLDER",
      description = "Where tables are kept (default: ${DEFAULT-VALUE}).")
  Path warehouse = Path.of("forager-warehouse");

  @Option(
      names = "--no-dialect",
      description = "Take plain HiveQL only, and leave stock JSON tables to Hive.")
  boolean withoutDialect;

  LocalServer start(int port) throws IOException {
    return new LocalServer(Optional.of(new Warehouse(warehouse)), !withoutDialect, port);
  }
}
