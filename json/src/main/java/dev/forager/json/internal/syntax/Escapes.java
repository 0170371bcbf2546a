package dev.forager.json.internal.syntax;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.forager.core.internal.bytes.ByteBuilder;
import dev.forager.core.internal.bytes.ByteWords;
import dev.forager.core.internal.bytes.Utf8;

/** The escapes of JSON strings. */
public final class Escapes {
  /** What two hexadecimal digits complete to an escape. */
  static final byte[] LATIN_1 = "\\u00".getBytes(US_ASCII);

  /** A word, a code point, and the word that follows all that a builder holds. */
  private static final int ROOM_FOR_A_STEP = 32;

  private static final byte[] MEANINGS = new byte[256];
  private static final byte[] HEX_VALUES = new byte[256];

  static {
    String letters = "\"\\/bfnrt";
    for (int i = 0; i < letters.length(); i++) {
      MEANINGS[letters.charAt(i)] = (byte) "\"\\/\b\f\n\r\t".charAt(i);
    }
    for (int value = 0; value < HEX_VALUES.length; value++) {
      HEX_VALUES[value] = (byte) Character.digit(value, 16);
    }
  }

  private Escapes() {}

  /** The character that a backslash and {@code letter} stand for, or 0. */
  static byte meaning(byte letter) {
    return MEANINGS[letter & 0xFF];
  }

  /** The value of a hexadecimal digit, or -1. */
  static int hexValue(byte digit) {
    return HEX_VALUES[digit & 0xFF];
  }

  public static boolean occurIn(byte[] bytes, int from, int to) {
    for (int at = from; at < to; at += Long.BYTES) {
      long backslashes = ByteWords.mark(ByteWords.at(bytes, at), '\\');
      if (backslashes != 0) {
        return at + ByteWords.firstMarked(backslashes) < to;
      }
    }
    return false;
  }

  /** Appends what the inside of a well-formed string stands for. */
  public static void unescape(byte[] bytes, int from, int to, ByteBuilder out) {
    int at = from;
    while (at < to) {
      if (bytes[at] == '\\') {
        at = unescapeOne(bytes, at, out);
      } else {
        out.append(bytes[at++]);
      }
    }
  }

  /**
   * Appends what a padded string stands for from an index on. Returns the index of its closing
   * quote, or of the first control character or ill-formed escape.
   */
  static int unescapeRest(byte[] bytes, int from, ByteBuilder out) {
    byte[] target = out.bytes();
    int length = out.length();
    int at = from;
    while (true) {
      if (target.length - length < ROOM_FOR_A_STEP) {
        out.setLength(length);
        target = out.reserve(ROOM_FOR_A_STEP);
      }
      long word = ByteWords.at(bytes, at);
      ByteWords.put(target, length, word);
      long specials = ByteWords.markSpecials(word);
      if (specials == 0) {
        at += Long.BYTES;
        length += Long.BYTES;
        continue;
      }
      int plain = ByteWords.firstMarked(specials);
      at += plain;
      length += plain;
      long escape = ByteWords.at(bytes, at);
      byte meaning = meaning((byte) (escape >> Byte.SIZE));
      if ((byte) escape == '\\' && meaning > 0) {
        target[length++] = meaning;
        at += 2;
        continue;
      }
      int unit = unitIn(escape);
      if (unit < 0) {
        break;
      }
      int codePoint = codePointOf(unit, bytes, at);
      length = Utf8.put(codePoint, target, length);
      at += 6 * Character.charCount(codePoint);
    }
    out.setLength(length);
    return at;
  }

  /**
   * Appends what one escape, or a surrogate pair of them, stands for, and returns where it ends.
   */
  static int unescapeOne(byte[] bytes, int at, ByteBuilder out) {
    if (bytes[at + 1] != 'u') {
      out.append(meaning(bytes[at + 1]));
      return at + 2;
    }
    int codePoint = codePointOf(unitOf(bytes, at), bytes, at);
    out.setLength(Utf8.put(codePoint, out.reserve(4), out.length()));
    return at + 6 * Character.charCount(codePoint);
  }

  /** What the inside of a well-formed string stands for. */
  public static String unescape(byte[] bytes, int from, int to) {
    ByteBuilder text = new ByteBuilder();
    unescape(bytes, from, to, text);
    return Utf8.decode(text.bytes(), 0, text.length());
  }

  /** Appends a byte of UTF-8 as a string holds it. */
  public static void escape(byte value, ByteBuilder out) {
    if (value == '"' || value == '\\') {
      out.append('\\');
    } else if (value >= 0 && value < ' ') {
      out.append(LATIN_1);
      out.append(Character.forDigit(value >> 4, 16));
      out.append(Character.forDigit(value & 0xF, 16));
      return;
    }
    out.append(value);
  }

  /** The UTF-16 unit that the escape at an index stands for; negative if it is ill-formed. */
  public static int unitOf(byte[] bytes, int at) {
    byte meaning = meaning(bytes[at + 1]);
    return meaning > 0 ? meaning : unitIn(ByteWords.at(bytes, at));
  }

  /** Takes the unit of the escape at an index, which the next may complete to a pair. */
  private static int codePointOf(int unit, byte[] bytes, int at) {
    if (!Character.isSurrogate((char) unit)) {
      return unit;
    }
    char next = (char) Math.max(0, unitIn(ByteWords.at(bytes, at + 6)));
    return Character.isSurrogatePair((char) unit, next)
        ? Character.toCodePoint((char) unit, next)
        : Utf8.REPLACEMENT;
  }

  /** Negative unless a word starts with a backslash, a {@code u} and four hexadecimal digits. */
  static int unitIn(long word) {
    if ((char) word != ('\\' | 'u' << Byte.SIZE)) {
      return -1;
    }
    return hexValue((byte) (word >> 16)) << 12
        | hexValue((byte) (word >> 24)) << 8
        | hexValue((byte) (word >> 32)) << 4
        | hexValue((byte) (word >> 40));
  }
}
