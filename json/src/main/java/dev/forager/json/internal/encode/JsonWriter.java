package dev.forager.json.internal.encode;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.forager.core.internal.bytes.ByteBuilder;
import dev.forager.core.internal.bytes.ByteWords;
import dev.forager.core.internal.bytes.Utf8;
import dev.forager.json.internal.engine.UnwritableException;
import dev.forager.json.internal.syntax.JsonLiteral;
import dev.forager.json.internal.table.JsonTable;
import dev.forager.json.internal.table.TimeFormat;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;

/** Appends JSON values to a buffer, as UTF-8. */
public final class JsonWriter {

  private static final byte[] HEX = ascii("0123456789abcdef");
  private static final int SHORT_FRACTION_DIGITS = 6;
  private static final long SHORT_FRACTION = 1_000_000;

  private final ByteBuilder out;
  private final JsonTable table;
  private final TimeWriter times;

  /** ASCII alone reads the same in UTF-8 and in the charset that a table may declare. */
  private final boolean asciiOnly;

  JsonWriter(JsonTable table) {
    this(table, new ByteBuilder(), table.timeFormats(), false);
  }

  private JsonWriter(JsonTable table, ByteBuilder out, List<TimeFormat> formats, boolean areOwn) {
    this.table = table;
    this.out = out;
    times = new TimeWriter(this, formats, areOwn);
    asciiOnly = !table.files().charset().equals(UTF_8);
  }

  /** Writes to the same buffer, by any time formats that a column or field has of its own. */
  JsonWriter within(String name) {
    return table.timeFormatsOf(name).map(own -> new JsonWriter(table, out, own, true)).orElse(this);
  }

  ByteBuilder out() {
    return out;
  }

  /** The text that precedes a member's value: its quoted key and a colon. */
  byte[] keyText(String key) {
    JsonWriter writer = new JsonWriter(table);
    byte[] utf8 = key.getBytes(UTF_8);
    writer.writeString(utf8, utf8.length);
    writer.out.append(':');
    return writer.out.toArray();
  }

  public void writeNull() {
    JsonLiteral.NULL.appendTo(out);
  }

  public void writeBoolean(boolean value) {
    (value ? JsonLiteral.TRUE : JsonLiteral.FALSE).appendTo(out);
  }

  public void writeLong(long value) {
    if (value == Long.MIN_VALUE) {
      writeNumber(Long.toString(value));
      return;
    }
    if (value < 0) {
      out.append('-');
    }
    DigitWriter.append(Math.abs(value), out);
  }

  /** Takes up to 18 digits, of which those after the point do not end in a zero. */
  public void writeDecimal(long unscaled, int scale) {
    if (unscaled < 0) {
      out.append('-');
    }
    DigitWriter.appendScaled(Math.abs(unscaled), scale, out);
  }

  public void writeFloat(float value) {
    writeFloating(Float.toString(value), Float.isFinite(value));
  }

  public void writeDouble(double value) {
    double size = Math.abs(value);
    long scaled = (long) (size * SHORT_FRACTION + 0.5);
    // Reading divides just so, which proves the short form exact and spares the JDK's slow search.
    if (size >= 1e-4 && size < 1e7 && (double) scaled / SHORT_FRACTION == size) {
      if (value < 0) {
        out.append('-');
      }
      DigitWriter.append(scaled / SHORT_FRACTION, out);
      DigitWriter.appendFraction(scaled % SHORT_FRACTION, SHORT_FRACTION_DIGITS, out);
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

  public void writeDate(long epochDay) {
    times.writeDate(epochDay);
  }

  public void writeTimestamp(long epochSecond, int nano) {
    times.writeTimestamp(epochSecond, nano);
  }

  public void writeBinary(byte[] bytes, int length) {
    if (table.binaryIsText()) {
      writeString(bytes, length);
      return;
    }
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
    int plain = copyPlainAscii(utf8, length);
    if (plain < length) {
      writeRest(utf8, plain, length);
    }
    out.append('"');
  }

  /** Copies up to the first word that needs care, and returns how far it came. */
  private int copyPlainAscii(byte[] text, int length) {
    byte[] target = out.reserve(length);
    int start = out.length();
    int at = 0;
    for (; at < length; at += Long.BYTES) {
      long word = ByteWords.atOrBeforeEnd(text, at);
      if ((ByteWords.markAllButPlainAscii(word) & ByteWords.firstBytes(length - at)) != 0) {
        break;
      }
      ByteWords.put(target, start + at, word);
    }
    int copied = Math.min(at, length);
    out.setLength(start + copied);
    return copied;
  }

  private void writeRest(byte[] utf8, int from, int to) {
    if (!Utf8.isValid(utf8, from, to)) {
      throw new UnwritableException(
          "its bytes are not valid UTF-8; store them in a BINARY column, as Base64");
    }
    if (asciiOnly) {
      Utf8.decode(utf8, from, to)
          .chars()
          .forEach(
              unit -> {
                if (unit >= 0x80 || needsEscape(unit)) {
                  escape((char) unit);
                } else {
                  out.append((char) unit);
                }
              });
      return;
    }
    int copied = from;
    for (int at = from; at < to; at++) {
      if (needsEscape(utf8[at] & 0xFF)) {
        out.append(utf8, copied, at);
        escape((char) utf8[at]);
        copied = at + 1;
      }
    }
    out.append(utf8, copied, to);
  }

  private static boolean needsEscape(int unit) {
    return unit < ' ' || unit == '"' || unit == '\\';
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
  void endKey(int start) {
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
