package dev.forager.dialect.internal.sql;

import java.util.StringJoiner;

/** Reads a statement's tokens in order, and refuses those that its grammar has no place for. */
final class Cursor {
  private final Sql sql;
  private final String statement;
  private int index;

  /** Takes the statement's name, for messages. */
  Cursor(Sql sql, int index, String statement) {
    this.sql = sql;
    this.index = index;
    this.statement = statement;
  }

  boolean accept(String... words) {
    boolean found = sql.has(index, words);
    index += found ? words.length : 0;
    return found;
  }

  void expect(String... words) {
    if (!accept(words)) {
      throw expected(String.join(" ", words));
    }
  }

  boolean isAtEnd() {
    return index >= sql.size();
  }

  void expectEnd() {
    if (!isAtEnd()) {
      throw expected("the end");
    }
  }

  /** A name as it was written. */
  Token name() {
    if (!sql.at(index).isName()) {
      throw expected("a name");
    }
    return sql.at(index++);
  }

  /** A table's name, with its database's if it has one, quoted for Hive. */
  String tableName() {
    String first = Sql.quoteName(name().content());
    return accept(".") ? first + "." + Sql.quoteName(name().content()) : first;
  }

  /** A string with its quotes. Snowflake doubles a quote that Hive escapes. */
  String string() {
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

  /** Passes a string or a name. */
  void skipValue() {
    if (sql.at(index).isName()) {
      name();
    } else {
      string();
    }
  }

  /** What stands in the next parentheses. */
  String enclosed() {
    int end = sql.afterParentheses(index);
    expect("(");
    String content = takeUntil(Math.max(index, end - 1));
    expect(")");
    return content;
  }

  /** All that is left, but for these last words if the statement ends with them. */
  String restBefore(String... last) {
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

  RefusedStatementException expected(String what) {
    return new RefusedStatementException(
        statement
            + ": expected "
            + what
            + " but found "
            + (isAtEnd() ? "the end" : sql.at(index).text));
  }
}
