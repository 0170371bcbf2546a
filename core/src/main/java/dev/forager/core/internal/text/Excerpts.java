package dev.forager.core.internal.text;

import dev.forager.core.internal.bytes.Utf8;
import java.util.Locale;

/** Makes users' text safe to show on one line. */
public final class Excerpts {
  private Excerpts() {}

  /** About {@code maxBytes} of the range, with an ellipsis if there is more. */
  public static String of(byte[] bytes, int from, int to, int maxBytes) {
    int end = Utf8.endOfCodePoints(bytes, from, Math.min(to, from + 4 * maxBytes), maxBytes);
    return printable(Utf8.decode(bytes, from, end)) + (end < to ? "..." : "");
  }

  /** Escapes the characters that could forge a log line or drive a terminal. */
  public static String printable(String text) {
    StringBuilder out = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char next = text.charAt(i);
      int type = Character.getType(next);
      int common = "\n\r\t".indexOf(next);
      if (common >= 0) {
        out.append('\\').append("nrt".charAt(common));
      } else if (type == Character.CONTROL
          || type == Character.FORMAT
          || type == Character.LINE_SEPARATOR
          || type == Character.PARAGRAPH_SEPARATOR) {
        out.append(String.format(Locale.ROOT, "\\u%04x", (int) next));
      } else {
        out.append(next);
      }
    }
    return out.toString();
  }
}
