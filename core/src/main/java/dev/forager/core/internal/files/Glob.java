package dev.forager.core.internal.files;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/**
 * Translates globs. The JDK's would match only what the JVM's locale can spell as a local path, and
 * Hadoop's has no {@code **}.
 */
final class Glob {
  private final String text;
  private final StringBuilder regex = new StringBuilder();
  private final List<String> parts = new ArrayList<>();
  private int partStart;
  private int openBraces;
  private int at;

  private Glob(String text) {
    this.text = text;
    while (at < text.length()) {
      translate(next());
    }
    if (openBraces > 0) {
      throw new IllegalArgumentException("a { is not closed");
    }
    parts.add(text.substring(partStart));
  }

  /**
   * Cuts a list at the commas that are part of no glob.
   *
   * @throws IllegalArgumentException if a glob is malformed
   */
  static List<String> split(String list) {
    return new Glob(list).parts;
  }

  /**
   * Matches paths whose separator is {@code /}.
   *
   * @throws IllegalArgumentException if the glob is malformed
   */
  static Pattern compile(String glob) {
    try {
      return Pattern.compile(new Glob(glob).regex.toString(), Pattern.DOTALL);
    } catch (PatternSyntaxException e) {
      throw new IllegalArgumentException("a range in [] runs backwards", e);
    }
  }

  /** The same glob, in which no wildcard crosses folders. */
  static String withinNames(String glob) {
    return glob.replaceAll("(?<!\\\\)\\*{2,}", "*");
  }

  private void translate(int symbol) {
    if (symbol == '*') {
      boolean startsName = at == 1 || "/{,".indexOf(text.charAt(at - 2)) >= 0;
      regex.append(!skip('*') ? "[^/]*" : startsName && skip('/') ? "(?:.*/)?" : ".*");
    } else if (symbol == '?') {
      regex.append("[^/]");
    } else if (symbol == '[') {
      translateSet();
    } else if (symbol == '{') {
      openBraces++;
      regex.append("(?:");
    } else if (symbol == '}' && openBraces > 0) {
      openBraces--;
      regex.append(')');
    } else if (symbol == ',' && openBraces > 0) {
      regex.append('|');
    } else {
      if (symbol == ',') {
        parts.add(text.substring(partStart, at - 1));
        partStart = at;
      }
      appendLiteral(symbol);
    }
  }

  private void translateSet() {
    regex.append(skip('!') || skip('^') ? "(?!/)[^" : "(?!/)[");
    if (skip(']')) {
      throw new IllegalArgumentException("a set in [] is empty");
    }
    while (!skip(']')) {
      if (at == text.length()) {
        throw new IllegalArgumentException("a [ is not closed");
      }
      if (skip('-')) {
        regex.append('-');
      } else {
        appendLiteral(next());
      }
    }
    regex.append(']');
  }

  private void appendLiteral(int symbol) {
    if (symbol == '\\' && at == text.length()) {
      throw new IllegalArgumentException("a \\ escapes nothing");
    }
    regex.append("\\x{").append(Integer.toHexString(symbol == '\\' ? next() : symbol)).append('}');
  }

  private int next() {
    int symbol = text.codePointAt(at);
    at += Character.charCount(symbol);
    return symbol;
  }

  private boolean skip(char symbol) {
    boolean found = at < text.length() && text.charAt(at) == symbol;
    at += found ? 1 : 0;
    return found;
  }
}
