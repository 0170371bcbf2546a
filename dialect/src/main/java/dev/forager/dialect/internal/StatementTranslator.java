package dev.forager.dialect.internal;

import dev.forager.core.internal.sql.RefusedStatementException;
import dev.forager.dialect.internal.sql.ForagerClasses;
import org.apache.hadoop.hive.conf.VariableSubstitution;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.apache.hive.service.cli.HiveSQLException;

/** Rewrites a session's statements before Hive parses them. */
public final class StatementTranslator {
  private static final String SYNTAX_ERROR = "42000";

  private StatementTranslator() {}

  /**
   * Variables are filled in first, since one may hold a location. Hive gets the original if no rule
   * applies.
   */
  public static String rewrite(String statement, SessionState session) throws HiveSQLException {
    if (Rewriter.isCommand(statement)) {
      return statement;
    }
    try {
      String filled =
          new VariableSubstitution(session::getHiveVariables)
              .substitute(session.getConf(), statement);
      String rewritten =
          new Rewriter(name -> ForagerClasses.find(name, session.getConf()).isPresent())
              .rewrite(filled);
      return rewritten.equals(filled) ? statement : rewritten;
    } catch (RefusedStatementException | IllegalStateException e) {
      throw new HiveSQLException(e.getMessage(), SYNTAX_ERROR);
    }
  }
}
