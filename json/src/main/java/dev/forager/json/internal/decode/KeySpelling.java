package dev.forager.json.internal.decode;

import dev.forager.core.internal.bytes.ByteWords;
import dev.forager.json.internal.syntax.JsonScanner;

/**
 * The text that leads to a value in an object, as a file spells it: the brace or comma, the key,
 * the colon, and any spaces between. Records mostly repeat their spellings in order, so each
 * remembers the next, and one comparison then replaces scanning, checking and looking up a key.
 */
final class KeySpelling {
  /** Keys may be data, so only this many spellings are remembered beyond the columns' own. */
  static final int SPARE = 4096;

  static final int LONGEST_REMEMBERED = 256;

  /** So much of the text is held in fields. */
  private static final int HEAD_BYTES = 3 * Long.BYTES;

  final int length;

  /** Null where no column reads the key. */
  final KeyHandler member;

  /** False where broken UTF-8 may hide the name of a column. */
  final boolean legible;

  /** The spelling that is expected to follow, or null. */
  KeySpelling next;

  /** Where the value is not read, the first spelling of an object in it, or null. */
  KeySpelling inner;

  private final byte[] text;
  private final long firstWord;
  private final long firstMask;
  private final long secondWord;
  private final long secondMask;
  private final long thirdWord;
  private final long thirdMask;

  KeySpelling(byte[] bytes, int from, int to, KeyHandler member, boolean legible) {
    this.length = to - from;
    this.member = member;
    this.legible = legible;
    text = new byte[length + HEAD_BYTES];
    System.arraycopy(bytes, from, text, 0, length);
    firstWord = ByteWords.at(text, 0);
    firstMask = ByteWords.firstBytes(length);
    secondWord = ByteWords.at(text, Long.BYTES);
    secondMask = ByteWords.firstBytes(length - Long.BYTES);
    thirdWord = ByteWords.at(text, 2 * Long.BYTES);
    thirdMask = ByteWords.firstBytes(length - 2 * Long.BYTES);
  }

  boolean isAt(byte[] bytes, int at) {
    long differences =
        ((ByteWords.at(bytes, at) & firstMask) ^ firstWord)
            | ((ByteWords.at(bytes, at + Long.BYTES) & secondMask) ^ secondWord);
    return differences == 0 && (length <= 2 * Long.BYTES || restIsAt(bytes, at));
  }

  private boolean restIsAt(byte[] bytes, int at) {
    return (ByteWords.at(bytes, at + 2 * Long.BYTES) & thirdMask) == thirdWord
        && (length <= HEAD_BYTES
            || ByteWords.areEqual(bytes, at + HEAD_BYTES, text, HEAD_BYTES, length - HEAD_BYTES));
  }

  /** The start of the value behind this spelling, which stands at {@code at}. */
  int findValue(JsonScanner scanner, byte[] bytes, int at) {
    int end = at + length;
    return bytes[end] > ' ' ? end : scanner.skipSpace(end);
  }
}
