package dev.forager.cli.internal.server;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.ql.parse.ASTNode;
import org.apache.hadoop.hive.ql.parse.AbstractSemanticAnalyzerHook;
import org.apache.hadoop.hive.ql.parse.HiveParser;
import org.apache.hadoop.hive.ql.parse.HiveSemanticAnalyzerHookContext;
import org.apache.hadoop.hive.ql.session.SessionState;

/**
 * Makes a JSON table of a CREATE TABLE AS SELECT that names no format. In Hive's default, text, a
 * line break ends the row. ORC shifts the times in the last second of 1969 and in October 1582, and
 * Hive cannot read a TIMESTAMP WITH LOCAL TIME ZONE back from it.
 */
public final class CtasFormat extends AbstractSemanticAnalyzerHook {
  private static final String DEFAULT_FORMAT = "hive.default.fileformat";

  @Override
  public ASTNode preAnalyze(HiveSemanticAnalyzerHookContext context, ASTNode statement) {
    ASTNode create =
        statement.getType() == HiveParser.TOK_EXPLAIN ? (ASTNode) statement.getChild(0) : statement;
    // Hive takes the default only where STORED AS and STORED BY are absent.
    if (create.getType() == HiveParser.TOK_CREATETABLE
        && has(create, HiveParser.TOK_QUERY)
        && !has(create, HiveParser.TOK_TABLEROWFORMAT)
        && !has(create, HiveParser.TOK_TABLESERIALIZER)
        && !isChosenByUser(context.getConf())) {
      // This configuration is the statement's own copy.
      context.getConf().set(DEFAULT_FORMAT, "FORAGER_JSON");
    }
    return statement;
  }

  private static boolean has(ASTNode create, int clause) {
    return create.getFirstChildWithType(clause) != null;
  }

  private static boolean isChosenByUser(Configuration conf) {
    return !conf.get(DEFAULT_FORMAT).equalsIgnoreCase("TextFile")
        || SessionState.get().getOverriddenConfigurations().containsKey(DEFAULT_FORMAT);
  }
}
