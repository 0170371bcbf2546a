package dev.forager.cli.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts SQL text into statements, minding quotes and comments. */
public final class Script {
  /** One statement, and the comments that stand before it. */
  public record Step(String comment, String sql) {
    boolean mayCreateTables() {
      return !sql.matches("(?is)(SELECT|WITH|SET|SHOW|DESC|DESCRIBE)\\b.*");
    }
  }

  private static final Pattern TOKEN =
      Pattern.compile(
          """
      (?<comment>--[^\\n\\r]*+|/\\*(?!\\+).*?\\*/)
      | '(?:[^'\\\\]++|\\\\.)*+' | "(?:[^"\\\\]++|\\\\.)*+" | `[^`]*+`
      | .
      """,
          Pattern.DOTALL | Pattern.COMMENTS);

  private Script() {}

  /** Empty if the bytes are not UTF-8. To replace some would change names and values. */
  static Optional<String> decode(byte[] bytes) {
    try {
      return Optional.of(UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString());
    } catch (CharacterCodingException e) {
      return Optional.empty();
    }
  }

  public static List<Step> parse(String text) {
    List<Step> steps = new ArrayList<>();
    StringBuilder comment = new StringBuilder();
    StringBuilder sql = new StringBuilder();
    Matcher token = TOKEN.matcher(text.replaceFirst("^\ufeff", "") + "\n;");
    while (token.find()) {
      if (token.group().equals(";")) {
        if (!sql.isEmpty()) {
          steps.add(new Step(comment.toString(), sql.toString().strip()));
        }
        comment.setLength(0);
        sql.setLength(0);
      } else if (token.group("comment") != null) {
        if (sql.isEmpty()) {
          comment.append(token.group()).append('\n');
        } else {
          sql.append(' ');
        }
      } else if (!sql.isEmpty() || !token.group().isBlank()) {
        sql.append(token.group());
      }
    }
    return steps;
  }
}
