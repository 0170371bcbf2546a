package dev.forager.cli.internal.server;

import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.Instant;

/**
 * HiveServer2 marks a statement as failed a moment before it stores the cause, so a client that
 * asks in between gets an exception with no message. This asks again.
 */
public final class Statements {
  /** After running out of memory the server never stores a cause. */
  private static final Duration PATIENCE = Duration.ofSeconds(3);

  private Statements() {}

  /** As {@link Statement#execute(String)}. */
  public static boolean execute(Statement statement, String sql) throws SQLException {
    try {
      return statement.execute(sql);
    } catch (SQLException failure) {
      throw withCause(statement, failure);
    }
  }

  private static SQLException withCause(Statement statement, SQLException failure) {
    SQLException latest = failure;
    Instant deadline = Instant.now().plus(PATIENCE);
    while (latest.getMessage() == null && Instant.now().isBefore(deadline)) {
      try {
        // Hive's driver fetches the statement's status for this, and throws its failure.
        statement.getUpdateCount();
      } catch (SQLException again) {
        latest = again;
      }
    }
    return latest;
  }
}
