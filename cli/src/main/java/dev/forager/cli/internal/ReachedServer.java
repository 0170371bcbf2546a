package dev.forager.cli.internal;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Optional;
import java.util.Properties;
import java.util.regex.Pattern;

/** A running HiveServer2. The folder is its warehouse, unless it was named by its URL. */
record ReachedServer(String url, Optional<Path> folder, boolean isInThisProcess) {
  private static final Pattern PASSWORD = Pattern.compile("(?i)(password=)[^;?#\\s]*");

  Connection connect() throws SQLException {
    Properties session = new Properties();
    // A user in the URL goes before this one.
    session.setProperty("user", System.getProperty("user.name"));
    session.setProperty("hiveconf:hive.resultset.use.unique.column.names", "false");
    if (folder.isEmpty()) {
      // Only then does a statement's log have the counters of skipped rows.
      session.setProperty("hiveconf:hive.tez.exec.print.summary", "true");
    }
    try {
      return DriverManager.getConnection(url, session);
    } catch (SQLException e) {
      throw new SQLException(
          PASSWORD.matcher(FailureReports.describe(e)).replaceAll("$1***"), e.getSQLState());
    }
  }
}
