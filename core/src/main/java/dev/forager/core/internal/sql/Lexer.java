package dev.forager.core.internal.sql;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Cuts a statement into tokens, and drops its spaces and comments. Hive's own lexer rejects what
 * the dialect is for.
 */
enum Lexer {
  /** Double quotes enclose a string. */
  HIVE(quotedName("`"), string("'") + "|" + string("\""), "[\\p{L}\\p{Nd}_]++"),
  /** Double quotes enclose a name. */
  SNOWFLAKE(quotedName("`") + "|" + quotedName("\""), string("'"), "[\\p{L}\\p{N}_$]++");

  private final Pattern pattern;

  /** What is never closed becomes one sign, which no rule matches, and so reaches Hive as it is. */
  Lexer(String quotedName, String string, String word) {
    String blank = "\\p{javaWhitespace}++|--[^\\n\\r]*+|/\\*.*?(?:\\*/|\\z)";
    pattern =
        Pattern.compile(
            blank + "|(" + word + ")|(" + string + ")|(" + quotedName + ")|(['\"`].*+|.)",
            Pattern.DOTALL);
  }

  private static String quotedName(String quote) {
    return "(?:'[^']*+')++".replace("'", quote);
  }

  private static String string(String quote) {
    return "'(?:[^'\\\\]++|\\\\.)*+'".replace("'", quote);
  }

  List<Token> tokens(String sql) {
    List<Token.Kind> groups =
        Arrays.asList(Token.Kind.WORD, Token.Kind.STRING, Token.Kind.QUOTED_NAME, Token.Kind.SIGN);
    List<Token> tokens = new ArrayList<>();
    for (Matcher token = pattern.matcher(sql); token.find(); ) {
      for (int i = 0; i < groups.size(); i++) {
        if (token.start(i + 1) >= 0) {
          tokens.add(new Token(groups.get(i), token.group(), token.start()));
        }
      }
    }
    return tokens;
  }
}
