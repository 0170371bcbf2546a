package dev.forager.cli.internal;

import dev.forager.cli.internal.server.Warehouse;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options of the commands whose tables last. */
final class ServerOptions {
  @Spec(Spec.Target.MIXEE)
  CommandSpec command;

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
    LocalServer server =
        new LocalServer(Optional.of(new Warehouse(warehouse)), !withoutDialect, port);
    for (Path staging : server.unfinishedInserts()) {
      command
          .commandLine()
          .getErr()
          .println(
              "forager: An INSERT was killed before all its files were in place, so its table may lack rows. The other files are kept in "
                  + staging);
    }
    return server;
  }
}
