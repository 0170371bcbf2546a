package dev.forager.cli.internal;

import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Optional;
import java.util.regex.Pattern;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options that choose a server: the one at --url, a running serve, or else a new one. */
final class ConnectionOptions {
  /** Without a host, Hive's driver would start a server of its own in the working folder. */
  private static final Pattern HIVE_URL = Pattern.compile("jdbc:hive2://[^/;?#].*");

  @Spec(Spec.Target.MIXEE)
  CommandSpec command;

  @Mixin ServerOptions local;

  @Option(
      names = "--url",
      paramLabel = "URL",
      description = "Use another HiveServer2: jdbc:hive2://HOST:PORT/DATABASE.")
  Optional<String> url = Optional.empty();

  /**
   * Opens a session that creates no tables. An embedded server that this starts runs until the
   * process ends.
   */
  Connection open() throws IOException, SQLException {
    return reach(false).connect();
  }

  /** Unless the session may create tables, a missing warehouse is not created. */
  ReachedServer reach(boolean mayCreateTables) throws IOException {
    if (url.isEmpty()) {
      return mayCreateTables || local.hasWarehouse()
          ? local.joinOrStart()
          : local.startWithoutWarehouse();
    }
    if (local.areGiven()) {
      throw new ParameterException(
          command.commandLine(),
          "--warehouse and --no-dialect are for the embedded server, and cannot go with --url");
    }
    if (!HIVE_URL.matcher(url.get()).matches()) {
      throw new ParameterException(
          command.commandLine(), "--url takes a URL such as jdbc:hive2://HOST:10000/default");
    }
    return new ReachedServer(url.get(), Optional.empty(), false);
  }
}
