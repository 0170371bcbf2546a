package dev.forager.dialect.internal.sql;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * Cuts a statement into tokens, and drops its spaces and comments. Hive's own lexer rejects what
 * the dialect is for.
 */
final class Lexer {
  private final String sql;
  private final boolean doubleQuotesName;
  private int at;

  private Lexer(String sql, boolean doubleQuotesName) {
    this.sql = sql;
    this.doubleQuotesName = doubleQuotesName;
  }

  /** Takes whether double quotes enclose a name, as in Snowflake, or a string, as in Hive. */
  static List<Token> tokens(String sql, boolean doubleQuotesName) {
    Lexer lexer = new Lexer(sql, doubleQuotesName);
    List<Token> tokens = new ArrayList<>();
    while (lexer.skipBlanks()) {
      int start = lexer.at;
      Token.Kind kind = lexer.skipToken();
      tokens.add(new Token(kind, sql.substring(start, lexer.at), start));
    }
    return tokens;
  }

  private boolean skipBlanks() {
    while (at < sql.length()) {
      if (sql.startsWith("--", at)) {
        skipWhile(c -> c != '\n' && c != '\r');
      } else if (sql.startsWith("/*", at)) {
        int end = sql.indexOf("*/", at + 2);
        at = end < 0 ? sql.length() : end + 2;
      } else if (Character.isWhitespace(sql.charAt(at))) {
        at++;
      } else {
        return true;
      }
    }
    return false;
  }

  private Token.Kind skipToken() {
    char first = sql.charAt(at++);
    if (first == '`' || (first == '"' && doubleQuotesName)) {
      return skipQuoted(first, Token.Kind.QUOTED_NAME);
    }
    if (first == '\'' || first == '"') {
      return skipQuoted(first, Token.Kind.STRING);
    }
    if (!isWordPart(first)) {
      return Token.Kind.SIGN;
    }
    skipWhile(Lexer::isWordPart);
    return Token.Kind.WORD;
  }

  /** What is never closed becomes one sign, which no rule matches, and so reaches Hive as it is. */
  private Token.Kind skipQuoted(char quote, Token.Kind kind) {
    while (at < sql.length()) {
      char c = sql.charAt(at++);
      boolean escapes =
          kind == Token.Kind.STRING
              ? c == '\\'
              : c == quote && at < sql.length() && sql.charAt(at) == quote;
      if (escapes) {
        at = Math.min(at + 1, sql.length());
      } else if (c == quote) {
        return kind;
      }
    }
    return Token.Kind.SIGN;
  }

  private void skipWhile(IntPredicate test) {
    while (at < sql.length() && test.test(sql.charAt(at))) {
      at++;
    }
  }

  private static boolean isWordPart(int c) {
    return Character.isLetterOrDigit(c) || c == '_';
  }
}
