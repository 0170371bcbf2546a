package dev.forager.cli.internal;

import dev.forager.cli.internal.result.ResultFormat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** Runs a user's statements. */
@Command(
    name = "sql",
    description =
        "Run SQL from -e, -f or standard input, or else in a shell. Tables last between runs.")
final class SqlCommand implements Callable<Integer> {
  @Spec CommandSpec command;
  @Mixin ConnectionOptions options;

  @Mixin JsonTableOptions jsonTables;

  @ArgGroup Source source;

  @Option(
      names = "--format",
      paramLabel = "table|tsv|csv|json",
      description = "How to print results (default: table).")
  ResultFormat format = ResultFormat.TABLE;

  static final class Source {
    @Option(names = "-e", paramLabel = "SQL", description = "Statements, separated by semicolons.")
    String text;

    @Option(names = "-f", paramLabel = "FILE", description = "A UTF-8 file of statements.")
    Path file;

    String read() throws IOException {
      try {
        return text != null
            ? text
            : Script.decode(file != null ? Files.readAllBytes(file) : System.in.readAllBytes())
                .orElseThrow(
                    () ->
                        new IOException(
                            Objects.toString(file, "Standard input") + " is not UTF-8 text"));
      } catch (NoSuchFileException e) {
        throw new IOException("No such file: " + file, e);
      }
    }
  }

  @Override
  public Integer call() throws IOException, SQLException {
    if (source == null && jsonTables.readsStandardInput()) {
      throw new ParameterException(
          command.commandLine(),
          "Standard input holds the JSON, so give the statements with -e or -f");
    }
    try (JsonTableOptions tables = jsonTables) {
      if (source == null && Terminals.standardInput()) {
        runShell(tables.statements());
      } else {
        runScript(Script.parse(Objects.requireNonNullElseGet(source, Source::new).read()), tables);
      }
    }
    return 0;
  }

  private void runShell(List<String> definitions) throws IOException, SQLException {
    command.commandLine().getErr().println("Starting...");
    ReachedServer server = options.reach(true);
    try (PrintingSession session = new PrintingSession(server, command.commandLine())) {
      define(definitions, session);
      new Shell(session, command.commandLine().getErr()).run(server.folder(), format);
    }
  }

  private void runScript(List<Script.Step> steps, JsonTableOptions tables)
      throws IOException, SQLException {
    if (steps.isEmpty()) {
      throw new IOException("There is no statement to run");
    }
    List<String> definitions = tables.statements();
    ReachedServer server = options.reach(steps.stream().anyMatch(Script.Step::mayCreateTables));
    try (PrintingSession session = new PrintingSession(server, command.commandLine())) {
      define(definitions, session);
      for (int i = 0; i < steps.size(); i++) {
        run(steps.get(i).sql(), "Statement " + (i + 1), session);
      }
    }
  }

  private void define(List<String> definitions, PrintingSession session)
      throws IOException, SQLException {
    for (String sql : definitions) {
      run(sql, "Defining a table of --json", session);
    }
  }

  private void run(String sql, String name, PrintingSession session)
      throws IOException, SQLException {
    try {
      session.run(sql, format);
    } catch (SQLException e) {
      throw new SQLException(name + " failed: " + FailureReports.describe(e), e);
    }
    if (command.commandLine().getOut().checkError()) {
      throw new IOException("Cannot write to standard output");
    }
  }
}
