package dev.forager.cli.internal;

import dev.forager.cli.internal.result.ResultFormat;
import dev.forager.cli.internal.result.ResultRows;
import dev.forager.cli.internal.server.NestedBinaries;
import dev.forager.cli.internal.server.Statements;
import java.io.PrintWriter;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.OptionalLong;
import java.util.function.Consumer;
import org.apache.hive.jdbc.HiveStatement;
import picocli.CommandLine;

/** A connection that prints each statement's progress, its result, and then its warnings. */
final class PrintingSession implements AutoCloseable {
  private final ReachedServer server;
  private final Connection connection;
  private final PrintWriter out;
  private final PrintWriter err;
  private final Warnings warnings;
  private boolean hasAskedForBase64;
  private volatile boolean isCancelled;

  PrintingSession(ReachedServer server, CommandLine command) throws SQLException {
    this.server = server;
    connection = server.connect();
    out = command.getOut();
    err = command.getErr();
    warnings = Warnings.heldFor(err);
  }

  Connection connection() {
    return connection;
  }

  void run(String sql, ResultFormat format) throws SQLException {
    try (HiveStatement statement = (HiveStatement) connection.createStatement()) {
      try {
        print(statement, sql, format, out::println, ResultFormat.ANY_WIDTH);
      } finally {
        holdWarningsOf(statement);
      }
    } finally {
      out.flush();
      warnings.release();
    }
  }

  /** As {@link Statement#execute(String)}, for a caller that prints the result itself. */
  boolean execute(HiveStatement statement, String sql) throws SQLException {
    isCancelled = false;
    try (QueryProgress progress = new QueryProgress(err)) {
      progress.follow(statement);
      return Statements.execute(statement, sql);
    }
  }

  /** Returns the number of rows, if there was a result. */
  OptionalLong print(
      HiveStatement statement, String sql, ResultFormat format, Consumer<String> lines, int width)
      throws SQLException {
    askForBase64(format.isExact());
    isCancelled = false;
    try (QueryProgress progress = new QueryProgress(err)) {
      progress.follow(statement);
      if (!Statements.execute(statement, sql)) {
        return OptionalLong.empty();
      }
      ResultRows rows =
          new ResultRows(statement.getResultSet(), () -> !isCancelled && !out.checkError());
      // Through a pipe, too, the rows may reach the terminal.
      Consumer<String> erasing = line -> progress.erase();
      format.print(rows, Terminals.outputIsFile() ? lines : erasing.andThen(lines), width);
      if (isCancelled) {
        throw new SQLException(HiveStatement.QUERY_CANCELLED_MESSAGE);
      }
      return OptionalLong.of(rows.count());
    }
  }

  private void askForBase64(boolean isWanted) throws SQLException {
    if (isWanted != hasAskedForBase64) {
      try (Statement request = connection.createStatement()) {
        request.execute("SET hivevar:" + NestedBinaries.REQUEST + "=" + isWanted);
      }
      hasAskedForBase64 = isWanted;
    }
  }

  /** Stops the printing of a result. */
  void cancel() {
    isCancelled = true;
  }

  void holdWarningsOf(HiveStatement statement) {
    // A cancelled statement has no log.
    if (!server.isInThisProcess() && !isCancelled) {
      warnings.hold(OperationLog.warningsOf(statement));
    }
  }

  void releaseWarnings() {
    warnings.release();
  }

  @Override
  public void close() throws SQLException {
    connection.close();
  }
}
