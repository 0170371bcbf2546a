package dev.forager.cli.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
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
import picocli.CommandLine.Spec;

/** Runs a user's statements. */
@Command(
    name = "sql",
    description =
        "Run SQL from -e, -f or standard input, or else in a shell. Tables last between runs.")
final class SqlCommand implements Callable<Integer> {
  @Spec CommandSpec command;
  @Mixin ConnectionOptions options;

  @ArgGroup Source source;

  @Option(
      names = "--format",
      paramLabel = "table|tsv",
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
            : UTF_8
                .newDecoder()
                .decode(
                    ByteBuffer.wrap(
                        file != null ? Files.readAllBytes(file) : System.in.readAllBytes()))
                .toString();
      } catch (NoSuchFileException e) {
        throw new IOException("No such file: " + file, e);
      } catch (CharacterCodingException e) {
        throw new IOException(Objects.toString(file, "Standard input") + " is not UTF-8 text", e);
      }
    }
  }

  @Override
  public Integer call() throws IOException, SQLException {
    if (source == null && Terminals.standardInput()) {
      command.commandLine().getErr().println("Starting an embedded HiveServer2...");
      Shell.run(options.reach(), format, command.commandLine().getErr());
      return 0;
    }
    List<Script.Step> steps =
        Script.parse(Objects.requireNonNullElseGet(source, Source::new).read());
    if (steps.isEmpty()) {
      throw new IOException("There is no statement to run");
    }
    try (PrintingSession session = new PrintingSession(options.reach(), command.commandLine())) {
      for (int i = 0; i < steps.size(); i++) {
        try {
          session.run(steps.get(i).sql(), format);
        } catch (SQLException e) {
          throw new SQLException(
              "Statement " + (i + 1) + " failed: " + FailureReports.describe(e), e);
        }
        if (command.commandLine().getOut().checkError()) {
          throw new IOException("Cannot write to standard output");
        }
      }
    }
    return 0;
  }
}
