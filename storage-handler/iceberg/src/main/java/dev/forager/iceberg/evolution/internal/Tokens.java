package dev.forager.iceberg.evolution.internal;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Iterator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The words, quoted names, strings and signs of a piece of a statement, taken one by one. */
final class Tokens {
  private static final String WORD = "[\\p{L}\\p{N}_$]++";
  private static final String QUOTED_NAME = "(?:\"[^\"]*+\")++|(?:`[^`]*+`)++";
  private static final String STRING = "'(?:[^'\\\\]++|\\\\.|'')*+'";
  private static final Pattern TOKEN =
      Pattern.compile(String.join("|", WORD, QUOTED_NAME, STRING, "::", "\\S"), Pattern.DOTALL);

  private final String text;
  private final Deque<String> left = new ArrayDeque<>();

  Tokens(String text) {
    this.text = text;
    for (Matcher token = TOKEN.matcher(text); token.find(); ) {
      left.add(token.group());
    }
  }

  /** Takes these keywords or signs if they all come next. */
  boolean accept(String... words) {
    Iterator<String> ahead = left.iterator();
    boolean found =
        Arrays.stream(words)
            .allMatch(word -> ahead.hasNext() && word.equalsIgnoreCase(ahead.next()));
    if (found) {
      Arrays.stream(words).forEach(word -> left.remove());
    }
    return found;
  }

  void expect(String word) {
    if (!accept(word)) {
      throw expected(word);
    }
  }

  void expectEnd() {
    if (!left.isEmpty()) {
      throw expected("the end");
    }
  }

  String word(String meaning) {
    return take(WORD, meaning);
  }

  int number() {
    return Integer.parseInt(take("[0-9]{1,9}", "a number"));
  }

  String string() {
    String token = take(STRING, "a string");
    return token.substring(1, token.length() - 1).replaceAll("(?s)\\\\(.)|'(')", "$1$2");
  }

  /** Backticks are Hive's, and so leave the letter case open. */
  Name name() {
    String token = take("(?!\"\"$|``$)(?:" + WORD + "|" + QUOTED_NAME + ")", "a name");
    if (token.matches(WORD)) {
      return Name.inAnyCase(token);
    }
    String quote = token.substring(0, 1);
    return new Name(
        token.substring(1, token.length() - 1).replace(quote + quote, quote), quote.equals("\""));
  }

  private String take(String pattern, String meaning) {
    if (left.isEmpty() || !left.element().matches("(?s)" + pattern)) {
      throw expected(meaning);
    }
    return left.remove();
  }

  private IllegalArgumentException expected(String what) {
    return invalid(
        "expected " + what + " but found " + (left.isEmpty() ? "the end" : left.element()));
  }

  IllegalArgumentException invalid(String reason) {
    return new IllegalArgumentException("Cannot read " + text.trim() + ": " + reason);
  }
}
