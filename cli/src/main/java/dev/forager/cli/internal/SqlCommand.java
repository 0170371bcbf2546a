package dev.forager.cli.internal;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Runs a user's statements. */
@Command(
    name = "sql",
    description = "Run SQL in an embedded HiveServer2. Table definitions last for this run only.")
final class SqlCommand implements Callable<Integer> {
  @Spec CommandSpec command;

  @ArgGroup(multiplicity = "1")
  Source source;

  @Option(
      names = "--format",
      paramLabel = "table|tsv",
      description = "How to print results (default: table).")
  Format format = Format.TABLE;

  static final class Source {
    @Option(names = "-e", paramLabel = "SQL", description = "Statements, separated by semicolons.")
    String text;

    @Option(names = "-f", paramLabel = "FILE", description = "A UTF-8 file of statements.")
    Path file;

    String read() throws IOException {
      try {
        return text != null ? text : Files.readString(file);
      } catch (NoSuchFileException e) {
        throw new IOException("No such file: " + file, e);
      } catch (CharacterCodingException e) {
        throw new IOException(file + " is not UTF-8 text", e);
      }
    }
  }

  @Option(
      names = "--no-dialect",
      description = "Takes plain HiveQL only, and leaves stock JSON tables to Hive.")
  private boolean withoutDialect;

  @Override
  public Integer call() throws IOException, InterruptedException, SQLException {
    List<Script.Step> steps = Script.parse(source.read());
    PrintWriter out = command.commandLine().getOut();
    try (Session session = new Session(!withoutDialect)) {
      for (int i = 0; i < steps.size(); i++) {
        try {
          session.run(steps.get(i).sql(), format, out);
        } catch (SQLException e) {
          throw new SQLException("Statement " + (i + 1) + " failed: " + Failures.describe(e), e);
        }
        if (out.checkError()) {
          throw new IOException("Cannot write to standard output");
        }
      }
    }
    return 0;
  }
}
