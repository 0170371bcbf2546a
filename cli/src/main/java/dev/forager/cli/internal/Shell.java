package dev.forager.cli.internal;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.Locale;
import java.io.PrintWriter;

import org.jline.utils.AttributedString;
import sqlline.PromptHandler;
import sqlline.SqlLine;
import sqlline.BuiltInProperty;
/** SQLLine on the terminal, with short errors, and warnings after each result. */
final class Shell extends SqlLine {
  private final PrintWriter err;

  private Shell(PrintWriter err) {
    this.err = err;
  }

  static void run(LocalServer server, Format format, PrintWriter err) throws IOException {
    Shell shell = new Shell(err);
    shell.setOutputStream(new FileOutputStream(FileDescriptor.out));
    shell.setErrorStream(new FileOutputStream(FileDescriptor.err));
    shell.getOpts().set(BuiltInProperty.PROPERTIES_FILE, server.folder().resolve("sqlline.properties").toString());
    shell.getOpts().set(BuiltInProperty.HISTORY_FILE, server.folder().resolve("history").toString());
    Warnings warnings = Warnings.heldFor(err);
    shell.updatePromptHandler(
        new PromptHandler(shell) {
          @Override
          public AttributedString getPrompt() {
            warnings.release();
            return new AttributedString("forager> ");
          }
        });
    err.println("End a statement with a semicolon. !tables lists tables, and !quit or Ctrl-D leaves.");
    String[] arguments = {
      "-u", server.url(), "-n", System.getProperty("user.name"), "-p", "", "--isolation=TRANSACTION_NONE", "--nullValue=NULL",
      "--outputformat=" + format.name().toLowerCase(Locale.ROOT)
    };
    if (shell.begin(arguments, null, true) == Status.ARGS) {
      throw new IOException("The shell did not start");
    }
  }

  @Override
  public void handleException(Throwable failure) {
    err.println("Error: " + Failures.describe(failure));
  }
}
