package dev.forager.json.internal.encode;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.forager.json.internal.bytes.ByteBuilder;
import dev.forager.json.internal.bytes.Utf8;
import dev.forager.json.internal.bytes.Words;
import java.util.Arrays;
import java.util.Base64;

/** Appends JSON values to a buffer, as UTF-8. */
public final class JsonWriter {
  private static final byte[] NULL = ascii("null");
  private static final byte[] TRUE = ascii("true");
  private static final byte[] FALSE = ascii("false");
  private static final byte[] HEX = ascii("0123456789abcdef");
  private static final int SHORT_FRACTION_DIGITS = 6;
  private static final long SHORT_FRACTION = 1_000_000;

  private final ByteBuilder out = new ByteBuilder();
  private final boolean asciiOnly;

  /** ASCII alone reads the same in UTF-8 and in the charset that a table may declare. */
  public JsonWriter(boolean asciiOnly) {
    this.asciiOnly = asciiOnly;
  }

  public ByteBuilder out() {
    return out;
  }

  /** The text that precedes a member's value: its quoted key and a colon. */
  public byte[] keyText(String key) {
    JsonWriter writer = new JsonWriter(asciiOnly);
    byte[] utf8 = key.getBytes(UTF_8);
    writer.writeString(utf8, utf8.length);
    writer.out.append(':');
    return writer.out.toArray();
  }

  public void writeNull() {
    out.append(NULL);
  }

  public void writeBoolean(boolean value) {
    out.append(value ? TRUE : FALSE);
  }

  public void writeLong(long value) {
    if (value == Long.MIN_VALUE) {
      writeNumber(Long.toString(value));
      return;
    }
    if (value < 0) {
      out.append('-');
    }
    Digits.append(Math.abs(value), out);
  }

  public void writeFloat(float value) {
    writeFloating(Float.toString(value), Float.isFinite(value));
  }

  public void writeDouble(double value) {
    double size = Math.abs(value);
    long scaled = Math.round(size * SHORT_FRACTION);
    // Reading divides just so, which proves the short form exact and spares the JDK's slow search.
    if (size >= 1e-3 && size < 1e7 && (double) scaled / SHORT_FRACTION == size) {
      if (value < 0) {
        out.append('-');
      }
      Digits.append(scaled / SHORT_FRACTION, out);
      Digits.appendFraction(scaled % SHORT_FRACTION, SHORT_FRACTION_DIGITS, out);
    } else {
      writeFloating(Double.toString(value), Double.isFinite(value));
    }
  }

  private void writeFloating(String text, boolean finite) {
    writeNumber(finite ? text : '"' + text + '"');
  }

  public void writeNumber(String text) {
    out.append(ascii(text));
  }

  public void writeBase64(byte[] bytes, int length) {
    out.append('"');
    out.append(Base64.getEncoder().encode(Arrays.copyOf(bytes, length)));
    out.append('"');
  }

  /**
   * Writes the first {@code length} bytes of {@code utf8} as a string.
   *
   * @throws UnwritableException if they are not UTF-8
   */
  public void writeString(byte[] utf8, int length) {
    out.append('"');
    int copied = 0;
    int at = 0;
    while ((at = skipPlain(utf8, at, length)) < length) {
      int size = utf8[at] >= 0 ? 1 : Utf8.sequenceLength(utf8, at, length);
      if (size == 0) {
        throw new UnwritableException(
            "its bytes are not valid UTF-8; store them in a BINARY column, as Base64");
      }
      if (size == 1 || asciiOnly) {
        out.append(utf8, copied, at);
        if (size == 1) {
          escape((char) utf8[at]);
        } else {
          Utf8.decode(utf8, at, at + size).chars().forEach(unit -> escape((char) unit));
        }
        copied = at + size;
      }
      at += size;
    }
    out.append(utf8, copied, length);
    out.append('"');
  }

  private static int skipPlain(byte[] bytes, int from, int to) {
    int at = from;
    while (at + Long.BYTES <= to && Words.markAllButPlainAscii(Words.at(bytes, at)) == 0) {
      at += Long.BYTES;
    }
    while (at < to && bytes[at] >= ' ' && bytes[at] != '"' && bytes[at] != '\\') {
      at++;
    }
    return at;
  }

  private void escape(char unit) {
    out.append('\\');
    int common = "\"\\\n\r\t".indexOf(unit);
    if (common >= 0) {
      out.append("\"\\nrt".charAt(common));
      return;
    }
    out.append('u');
    for (int shift = 12; shift >= 0; shift -= 4) {
      out.append((char) HEX[unit >> shift & 0xF]);
    }
  }

  /** Turns the scalar written from {@code start} on into a key, and adds the colon. */
  public void endKey(int start) {
    if (out.bytes()[start] != '"') {
      int length = out.length() - start;
      out.append('"');
      System.arraycopy(out.bytes(), start, out.bytes(), start + 1, length);
      out.bytes()[start] = '"';
      out.append('"');
    }
    out.append(':');
  }

  private static byte[] ascii(String text) {
    return text.getBytes(US_ASCII);
  }
}
