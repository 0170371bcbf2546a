package dev.forager.core.internal.sql;

import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** A statement's tokens, and the replacements made among them. All else keeps its every byte. */
public final class TokenizedSql {
  private final String text;
  private final List<Token> tokens;
  private final NavigableMap<Integer, String> replacements = new TreeMap<>();

  private TokenizedSql(String text, Lexer lexer) {
    this.text = text;
    tokens = lexer.tokens(text);
  }

  public static TokenizedSql ofHive(String text) {
    return new TokenizedSql(text, Lexer.HIVE);
  }

  public static TokenizedSql ofSnowflake(String text) {
    return new TokenizedSql(text, Lexer.SNOWFLAKE);
  }

  public static String quoteName(String name) {
    return "`" + name.replace("`", "``") + "`";
  }

  public static String quoteString(String text) {
    return "'"
        + text.replace("\\", "\\\\")
            .replace("'", "\\'")
            .replace("\n", "\\n")
            .replace("\r", "\\r")
            .replace("${", "$\\u007B")
        + "'";
  }

  public int size() {
    return tokens.size();
  }

  /** An END outside the statement. */
  public Token at(int index) {
    return index >= 0 && index < tokens.size()
        ? tokens.get(index)
        : new Token(Token.Kind.END, "", text.length());
  }

  /** Whether these keywords or signs follow each other from the index on. */
  public boolean has(int index, String... words) {
    return IntStream.range(0, words.length).allMatch(i -> at(index + i).is(words[i]));
  }

  /** Where the statement proper starts, after any EXPLAIN and its options. */
  public int start() {
    return at(0).is("EXPLAIN")
        ? IntStream.range(0, size())
            .filter(
                i ->
                    at(i)
                        .is(
                            "CREATE",
                            "ALTER",
                            "DROP",
                            "SHOW",
                            "DESCRIBE",
                            "DESC",
                            "SELECT",
                            "INSERT",
                            "FROM",
                            "WITH"))
            .findFirst()
            .orElse(0)
        : 0;
  }

  /**
   * The index after the name at the given one, and after any further parts that dots join to it.
   */
  public int afterName(int index) {
    int end = index + 1;
    while (at(end).is(".")) {
      end += 2;
    }
    return end;
  }

  /** The index after the parenthesis that closes the one at the given index. */
  public int afterParentheses(int open) {
    int depth = 0;
    int index = open;
    do {
      depth += at(index).is("(") ? 1 : at(index).is(")") ? -1 : 0;
      index++;
    } while (depth > 0 && index < size());
    return index;
  }

  /** The original text before the token. */
  public String before(int index) {
    return text.substring(0, at(index).start);
  }

  public void replace(int index, String replacement) {
    replacements.put(index, replacement);
  }

  @Override
  public String toString() {
    StringBuilder result = new StringBuilder(text);
    replacements
        .descendingMap()
        .forEach(
            (index, replacement) -> result.replace(at(index).start, at(index).end(), replacement));
    return result.toString();
  }
}
