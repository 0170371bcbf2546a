package dev.forager.json.internal.decode;

import dev.forager.json.internal.bytes.Words;
import dev.forager.json.internal.syntax.JsonScanner;

/**
 * The text that leads to a value in an object, as a file spells it: the brace or comma, the key,
 * the colon, and any spaces between. Records mostly repeat their leads in order, so each remembers
 * the next, and one comparison then replaces scanning, checking and looking up a key.
 */
final class Lead {
  /** Keys may be data, so only this many leads are remembered beyond the columns' own. */
  static final int SPARE = 4096;

  static final int LONGEST_REMEMBERED = 256;

  final int length;

  /** Null where no column reads the key. */
  final Member member;

  /** False where broken UTF-8 may hide the name of a column. */
  final boolean legible;

  /** The lead that is expected to follow, or null. */
  Lead next;

  /** Where the value is not read, the first lead of an object in it, or null. */
  Lead inner;

  private final byte[] text;
  private final long firstWord;
  private final long firstMask;
  private final long secondWord;
  private final long secondMask;

  Lead(byte[] bytes, int from, int to, Member member, boolean legible) {
    this.length = to - from;
    this.member = member;
    this.legible = legible;
    text = new byte[length + 2 * Long.BYTES];
    System.arraycopy(bytes, from, text, 0, length);
    firstWord = Words.at(text, 0);
    firstMask = Words.firstBytes(length);
    secondWord = Words.at(text, Long.BYTES);
    secondMask = Words.firstBytes(length - Long.BYTES);
  }

  boolean isAt(byte[] bytes, int at) {
    long differences =
        ((Words.at(bytes, at) & firstMask) ^ firstWord)
            | ((Words.at(bytes, at + Long.BYTES) & secondMask) ^ secondWord);
    return differences == 0
        && (length <= 2 * Long.BYTES
            || Words.areEqual(
                bytes, at + 2 * Long.BYTES, text, 2 * Long.BYTES, length - 2 * Long.BYTES));
  }

  /** The start of the value behind this lead, which stands at {@code at}. */
  int findValue(JsonScanner scanner, byte[] bytes, int at) {
    int end = at + length;
    return bytes[end] > ' ' ? end : scanner.skipSpace(end);
  }
}
