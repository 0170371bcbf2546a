package dev.forager.cli.internal;

import dev.forager.cli.internal.server.Statements;
import java.io.PrintWriter;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import picocli.CommandLine;

/** A connection that prints each statement's result, and then its warnings. */
final class PrintingSession implements AutoCloseable {
  private final Connection connection;
  private final PrintWriter out;
  private final Warnings warnings;

  PrintingSession(ReachedServer server, CommandLine command) throws SQLException {
    connection = server.connect();
    out = command.getOut();
    warnings = Warnings.heldFor(command.getErr());
  }

  void run(String sql, ResultFormat format) throws SQLException {
    try (Statement statement = connection.createStatement()) {
      if (Statements.execute(statement, sql)) {
        format.print(statement.getResultSet(), out);
      }
    } finally {
      out.flush();
      warnings.release();
    }
  }

  @Override
  public void close() throws SQLException {
    connection.close();
  }
}
