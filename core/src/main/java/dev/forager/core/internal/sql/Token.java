package dev.forager.core.internal.sql;

import java.util.Arrays;

/** A word, a string, a quoted name or a single sign of a statement. */
public final class Token {
  public enum Kind {
    WORD,
    STRING,
    QUOTED_NAME,
    SIGN,
    END
  }

  public final Kind kind;
  public final String text;
  final int start;

  Token(Kind kind, String text, int start) {
    this.kind = kind;
    this.text = text;
    this.start = start;
  }

  int end() {
    return start + text.length();
  }

  /** Whether this is one of the keywords or signs, unquoted and in any case. */
  public boolean is(String... choices) {
    return (kind == Kind.WORD || kind == Kind.SIGN)
        && Arrays.stream(choices).anyMatch(text::equalsIgnoreCase);
  }

  public boolean isName() {
    return kind == Kind.WORD || kind == Kind.QUOTED_NAME;
  }

  /** What stands between the quotes, or the word. A string's escapes stay as they are. */
  public String content() {
    if (kind != Kind.STRING && kind != Kind.QUOTED_NAME) {
      return text;
    }
    String quote = text.substring(0, 1);
    String inner = text.substring(1, text.length() - 1);
    return kind == Kind.QUOTED_NAME ? inner.replace(quote + quote, quote) : inner;
  }
}
