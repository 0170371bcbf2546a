package dev.forager.cli.internal.result;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.io.IOException;
import java.sql.SQLException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Hive sends an array, map or struct as text that is almost JSON. Keys that are not strings, NaN,
 * the infinities and intervals lack their quotes.
 */
final class NestedText {
  private static final Pattern TOKEN =
      Pattern.compile(
          """
          "(?:[^"\\\\]++|\\\\.)*+"
          | (?<bare> -?\\d++\\ \\d\\d:\\d\\d:[\\d.]++ | [^"\\[\\]{},:]++ )
          """,
          Pattern.COMMENTS | Pattern.DOTALL);
  private static final Pattern SCALAR =
      Pattern.compile("null|true|false|-?(?:0|[1-9]\\d*)(?:\\.\\d+)?(?:E-?\\d+)?");
  private static final Pattern NEEDING_QUOTES = Pattern.compile("-?(?:NaN|Infinity|\\d[-\\d :.]*)");
  private static final JsonFactory JSON = new JsonFactory();

  private NestedText() {}

  static String toJson(String text, String column) throws SQLException {
    StringBuilder json = new StringBuilder();
    int copied = 0;
    for (Matcher token = TOKEN.matcher(text); token.find(); ) {
      String bare = token.group("bare");
      if (bare != null
          && (text.startsWith(":", token.end())
              || (!SCALAR.matcher(bare).matches() && NEEDING_QUOTES.matcher(bare).matches()))) {
        json.append(text, copied, token.start()).append(quote(bare));
        copied = token.end();
      }
    }
    return checked(json.append(text, copied, text.length()).toString(), column);
  }

  private static String checked(String json, String column) throws SQLException {
    try (JsonParser parser = JSON.createParser(json)) {
      parser.nextToken();
      parser.skipChildren();
      parser.nextToken();
      return json;
    } catch (IOException e) {
      throw new SQLException(
          "The server sent column "
              + column
              + " as text that is not JSON, as Hive does with a BINARY inside an array, map or struct."
              + " Select such a value through base64()",
          e);
    }
  }

  static String quote(String text) {
    StringBuilder quoted = new StringBuilder("\"");
    JsonStringEncoder.getInstance().quoteAsString(text, quoted);
    return quoted.append('"').toString();
  }
}
