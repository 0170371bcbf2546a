package dev.forager.cli.internal;

import dev.forager.cli.internal.result.ResultFormat;
import dev.forager.core.internal.text.Plurals;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.apache.hive.jdbc.HiveStatement;
import org.jline.reader.History;
import org.jline.reader.LineReader;
import org.jline.terminal.Terminal;
import org.jline.utils.AttributedString;
import sqlline.BuiltInProperty;
import sqlline.PromptHandler;
import sqlline.SqlLine;

/**
 * SQLLine on the terminal, with the command's formats, short errors, and warnings after a result.
 */
final class Shell extends SqlLine implements ShellDriver.Runner {
  /** For TSV and the rest, the shell has SQLLine's forms. */
  private static final Map<String, ResultFormat> OWN_FORMATS =
      Map.of("table", ResultFormat.TABLE, "csv", ResultFormat.CSV, "json", ResultFormat.JSON);

  private final PrintingSession session;
  private final PrintWriter err;
  private Terminal terminal;
  private OptionalLong rowsPrinted = OptionalLong.empty();

  Shell(PrintingSession session, PrintWriter err) {
    this.session = session;
    this.err = err;
  }

  /** Keeps its history and its settings in the folder, or else where SQLLine does. */
  void run(Optional<Path> folder, ResultFormat format) throws IOException, SQLException {
    setOutputStream(new FileOutputStream(FileDescriptor.out));
    setErrorStream(new FileOutputStream(FileDescriptor.err));
    if (folder.isPresent()) {
      getOpts()
          .set(
              BuiltInProperty.PROPERTIES_FILE,
              folder.get().resolve("sqlline.properties").toString());
      getOpts().set(BuiltInProperty.HISTORY_FILE, folder.get().resolve("history").toString());
    }
    // Closing quotes by itself, it would garble pasted statements.
    getOpts().set(BuiltInProperty.AUTO_PAIRING, false);
    updatePromptHandler(
        new PromptHandler(this) {
          @Override
          public AttributedString getPrompt() {
            session.releaseWarnings();
            return new AttributedString("forager> ");
          }
        });
    DriverManager.registerDriver(new ShellDriver(session.connection(), this));
    err.println(
        "End a statement with a semicolon. !tables lists tables, and !quit or Ctrl-D leaves.");
    String[] arguments = {
      "-u",
      ShellDriver.URL,
      "-n",
      System.getProperty("user.name"),
      "-p",
      "",
      "--nullValue=NULL",
      // SQLLine would cut the tables of its own commands off at the terminal's edge.
      "--maxWidth=" + ResultFormat.ANY_WIDTH,
      "--outputformat=" + format.name().toLowerCase(Locale.ROOT)
    };
    if (begin(arguments, null, true) == Status.ARGS) {
      throw new IOException("The shell did not start");
    }
  }

  @Override
  public LineReader getConsoleReader(InputStream input, History history) throws IOException {
    LineReader reader = super.getConsoleReader(input, history);
    terminal = reader.getTerminal();
    return reader;
  }

  @Override
  public boolean execute(HiveStatement statement, String sql) throws SQLException {
    ResultFormat format = OWN_FORMATS.get(getOpts().getOutputFormat());
    if (format == null) {
      return session.execute(statement, sql);
    }
    int width = terminal.getWidth();
    rowsPrinted =
        session.print(
            statement, sql, format, this::output, width > 0 ? width : ResultFormat.ANY_WIDTH);
    return false;
  }

  @Override
  public void beforeCancelling() {
    session.cancel();
  }

  @Override
  public void beforeClosing(HiveStatement statement) {
    session.holdWarningsOf(statement);
  }

  /** SQLLine has not seen the result, so it would report that no rows were affected. */
  @Override
  public void info(String message) {
    super.info(
        rowsPrinted.isPresent()
            ? message.replaceFirst(
                "^[^(]*", Plurals.of(rowsPrinted.getAsLong(), "row") + " selected ")
            : message);
    rowsPrinted = OptionalLong.empty();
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
