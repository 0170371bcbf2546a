package dev.forager.cli.internal;

import dev.forager.cli.internal.input.WarehouseFolders;
import dev.forager.cli.internal.server.EmbeddedHive;
import dev.forager.cli.internal.server.ServeNotice;
import dev.forager.cli.internal.server.Warehouse;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options of the commands whose tables last. */
final class ServerOptions {
  private static final Path USUAL = Path.of(WarehouseFolders.USUAL_NAME);
  private static final long POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

  @Spec(Spec.Target.MIXEE)
  CommandSpec command;

  @Option(
      names = "--warehouse",
      paramLabel = "FOLDER",
      description = "Where tables are kept (default: ./forager-warehouse).")
  Optional<Path> warehouse = Optional.empty();

  @Option(
      names = "--no-dialect",
      description = "Take plain HiveQL only, and leave stock JSON tables to Hive.")
  boolean withoutDialect;

  boolean areGiven() {
    return warehouse.isPresent() || withoutDialect;
  }

  boolean hasWarehouse() {
    return warehouse.isPresent() || Files.exists(folder());
  }

  ReachedServer startWithoutWarehouse() throws IOException {
    return new LocalServer(Optional.empty(), !withoutDialect, EmbeddedHive.freePort()).reach();
  }

  private Path folder() {
    return warehouse.orElse(USUAL);
  }

  /** Starts a server that other commands will find through its warehouse. */
  LocalServer serve(int port) throws IOException {
    Warehouse held = Warehouse.take(folder()).orElseThrow(this::inUse);
    new ServeNotice(Optional.empty(), !withoutDialect).postIn(held.folder());
    LocalServer server = start(held, port);
    new ServeNotice(Optional.of(server.url()), !withoutDialect).postIn(held.folder());
    return server;
  }

  /** Waits for a serve that is still starting. */
  ReachedServer joinOrStart() throws IOException {
    while (true) {
      Optional<Warehouse> held = Warehouse.take(folder());
      if (held.isPresent()) {
        return start(held.get(), EmbeddedHive.freePort()).reach();
      }
      ServeNotice serve = ServeNotice.in(folder()).orElseThrow(this::inUse);
      if (withoutDialect && serve.hasDialect()) {
        throw new IOException(
            "The forager serve that holds "
                + folder()
                + " has the dialect on. Start that with --no-dialect instead");
      }
      if (serve.url().isPresent()) {
        return new ReachedServer(serve.url().get(), Optional.of(folder()), false);
      }
      LockSupport.parkNanos(POLL_NANOS);
    }
  }

  private IOException inUse() {
    return new IOException(
        "The warehouse "
            + folder().toAbsolutePath()
            + " is in use by another forager process. End that one, or name another folder with --warehouse."
            + " Several commands can share a warehouse while forager serve holds it");
  }

  private LocalServer start(Warehouse held, int port) throws IOException {
    LocalServer server = new LocalServer(Optional.of(held), !withoutDialect, port);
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
