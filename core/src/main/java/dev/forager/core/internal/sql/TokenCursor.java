package dev.forager.core.internal.sql;

import java.util.StringJoiner;

/** Reads a statement's tokens in order, and refuses those that its grammar has no place for. */
public final class TokenCursor {
  private final TokenizedSql sql;
  private final String statement;
  private int index;

  /** Takes what its messages start with. */
  public TokenCursor(TokenizedSql sql, int index, String statement) {
    this.sql = sql;
    this.index = index;
    this.statement = statement;
  }

  public boolean accept(String... words) {
    boolean found = sql.has(index, words);
    index += found ? words.length : 0;
    return found;
  }

  public void expect(String... words) {
    if (!accept(words)) {
      throw expected(String.join(" ", words));
    }
  }

  public boolean isAtEnd() {
    return index >= sql.size();
  }

  public void expectEnd() {
    if (!isAtEnd()) {
      throw expected("the end");
    }
  }

  /** A name as it was written. */
  public Token name() {
    if (!sql.at(index).isName() || sql.at(index).content().isEmpty()) {
      throw expected("a name");
    }
    return sql.at(index++);
  }

  /** A table's name, with its database's if it has one, quoted for Hive. */
  public String tableName() {
    String first = TokenizedSql.quoteName(name().content());
    return accept(".") ? first + "." + TokenizedSql.quoteName(name().content()) : first;
  }

  /** A string with its quotes. Snowflake doubles a quote that Hive escapes. */
  public String string() {
    if (sql.at(index).kind != Token.Kind.STRING) {
      throw expected("a string");
    }
    StringJoiner parts = new StringJoiner("\\'", "'", "'");
    do {
      parts.add(sql.at(index++).content());
    } while (sql.at(index).kind == Token.Kind.STRING
        && sql.at(index).start == sql.at(index - 1).end());
    return parts.toString();
  }

  /** What a string stands for. */
  public String stringValue() {
    String quoted = string();
    return quoted.substring(1, quoted.length() - 1).replaceAll("(?s)\\\\(.)", "$1");
  }

  public String word(String meaning) {
    if (sql.at(index).kind != Token.Kind.WORD) {
      throw expected(meaning);
    }
    return sql.at(index++).text;
  }

  public int number() {
    if (!sql.at(index).text.matches("[0-9]{1,9}")) {
      throw expected("a number");
    }
    return Integer.parseInt(sql.at(index++).text);
  }

  /** Passes a string or a name. */
  public void skipValue() {
    if (sql.at(index).isName()) {
      name();
    } else {
      string();
    }
  }

  /** What stands in the next parentheses. */
  public String enclosed() {
    int end = sql.afterParentheses(index);
    expect("(");
    String content = takeUntil(Math.max(index, end - 1));
    expect(")");
    return content;
  }

  /** All that is left, but for these last words if the statement ends with them. */
  public String restBefore(String... last) {
    int end = sql.size() - last.length;
    return takeUntil(end >= index && sql.has(end, last) ? end : sql.size());
  }

  private String takeUntil(int end) {
    StringBuilder text = new StringBuilder();
    for (; index < end; index++) {
      text.append(sql.at(index).start > sql.at(index - 1).end() ? " " : "")
          .append(sql.at(index).text);
    }
    return text.toString().trim();
  }

  public RefusedStatementException expected(String what) {
    return invalid(
        "expected " + what + " but found " + (isAtEnd() ? "the end" : sql.at(index).text));
  }

  public RefusedStatementException invalid(String reason) {
    return new RefusedStatementException(statement + ": " + reason);
  }
}
