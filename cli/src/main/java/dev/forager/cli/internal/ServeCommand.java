package dev.forager.cli.internal;

import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Keeps the server up for other clients. */
@Command(
    name = "serve",
    description = "Keep the embedded HiveServer2 up on 127.0.0.1, for JDBC tools.")
final class ServeCommand implements Callable<Integer> {
  @Spec CommandSpec command;
  @Mixin ServerOptions options;

  @Option(
      names = "--port",
      paramLabel = "N",
      description = "The port, or 0 for a free one (default: ${DEFAULT-VALUE}).")
  int port = 10_000;

  @Override
  public Integer call() throws IOException, InterruptedException {
    int chosenPort = availablePort();
    Warnings.shareWithClients(command.commandLine().getErr());
    LocalServer server = options.serve(chosenPort);
    command.commandLine().getOut().append(server.url()).append('\n').flush();
    command
        .commandLine()
        .getErr()
        .println(
            "Serving "
                + server.folder()
                + " to any user of this machine, with no password. Ctrl-C stops it.");
    Thread.currentThread().join();
    return 0;
  }

  /** HiveServer2 would end the process without a word. */
  private int availablePort() throws IOException {
    try (ServerSocket probe = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
      return probe.getLocalPort();
    } catch (BindException e) {
      throw new IOException(
          "Cannot listen on port " + port + ": " + e.getMessage() + ". Name another with --port",
          e);
    }
  }
}
