package dev.forager.cli.internal;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Locale;
import org.jline.utils.AttributedString;
import sqlline.BuiltInProperty;
import sqlline.PromptHandler;
import sqlline.SqlLine;

/** SQLLine on the terminal, with short errors, and warnings after each result. */
final class Shell extends SqlLine {
  private final PrintWriter err;

  private Shell(PrintWriter err) {
    this.err = err;
  }

  static void run(ReachedServer server, ResultFormat format, PrintWriter err) throws IOException {
    Shell shell = new Shell(err);
    shell.setOutputStream(new FileOutputStream(FileDescriptor.out));
    shell.setErrorStream(new FileOutputStream(FileDescriptor.err));
    server
        .folder()
        .ifPresent(
            folder -> {
              shell
                  .getOpts()
                  .set(
                      BuiltInProperty.PROPERTIES_FILE,
                      folder.resolve("sqlline.properties").toString());
              shell
                  .getOpts()
                  .set(BuiltInProperty.HISTORY_FILE, folder.resolve("history").toString());
            });
    // Closing quotes by itself, it would garble pasted statements.
    shell.getOpts().set(BuiltInProperty.AUTO_PAIRING, false);
    Warnings warnings = Warnings.heldFor(err);
    shell.updatePromptHandler(
        new PromptHandler(shell) {
          @Override
          public AttributedString getPrompt() {
            warnings.release();
            return new AttributedString("forager> ");
          }
        });
    err.println(
        "End a statement with a semicolon. !tables lists tables, and !quit or Ctrl-D leaves.");
    String[] arguments = {
      "-u",
      server.url(),
      "-n",
      System.getProperty("user.name"),
      "-p",
      "",
      "--nullValue=NULL",
      "--outputformat=" + format.name().toLowerCase(Locale.ROOT)
    };
    if (shell.begin(arguments, null, true) == Status.ARGS) {
      throw new IOException("The shell did not start");
    }
  }

  /** SQLLine asks for transactions as it connects, and Hive's driver has none. */
  @Override
  public boolean error(String message) {
    return !message.startsWith("Transaction isolation level") && super.error(message);
  }

  @Override
  public void handleException(Throwable failure) {
    err.println("Error: " + FailureReports.describe(failure));
  }
}
