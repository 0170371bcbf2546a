package dev.forager.cli.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The forager command. */
@Command(
    name = "forager",
    description = "Query JSON files and lake tables with Hive SQL, with no Hadoop install.",
    mixinStandardHelpOptions = true,
    versionProvider = VersionProvider.class,
    scope = ScopeType.INHERIT,
    subcommands = {
      DemoCommand.class,
      InferCommand.class,
      CheckCommand.class,
      SqlCommand.class,
      ServeCommand.class
    })
public final class Forager {

  private Forager() {}

  public static void main(String[] arguments) {
    PrintWriter out = new PrintWriter(new FileOutputStream(FileDescriptor.out), false, UTF_8);
    PrintWriter err = new PrintWriter(new FileOutputStream(FileDescriptor.err), true, UTF_8);
    // Hive and Hadoop print progress to both streams, past any logging configuration.
    PrintStream nowhere = new PrintStream(OutputStream.nullOutputStream(), false, UTF_8);
    System.setOut(nowhere);
    System.setErr(nowhere);
    int status = 1;
    try {
      status =
          new CommandLine(new Forager())
              .setOut(out)
              .setErr(err)
              .setCaseInsensitiveEnumValuesAllowed(true)
              .setExpandAtFiles(false)
              .setExecutionExceptionHandler(
                  (failure, command, parsed) -> {
                    err.println("forager: " + FailureReports.describe(failure));
                    return 1;
                  })
              .execute(arguments);
    } catch (Error e) {
      e.printStackTrace(err);
    }
    out.flush();
    System.exit(status);
  }
}
