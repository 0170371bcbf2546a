package dev.forager.json.internal.filter;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.forager.core.internal.bytes.ByteWords;
import dev.forager.core.internal.bytes.Utf8;
import dev.forager.json.internal.kernel.Kernel;
import dev.forager.json.internal.kernel.Needle;
import dev.forager.json.internal.syntax.Escapes;
import java.util.BitSet;
import java.util.Set;

/**
 * Passes over a record on one line, unparsed, if it holds none of the texts that a filter needs. It
 * checks only that the brackets and quotes balance, which those of a cut line do not.
 */
public final class LineSieve {
  public static final int MAY_PASS = -1;

  private final Kernel kernel;
  private final Needle[] needles;

  /** A text may be spelt with an escape of any of these UTF-16 units. */
  private final BitSet units = new BitSet();

  /** In a file of another charset than its table says, such a text would never be found. */
  private final boolean checksUtf8;

  /** Where each needle is next, as an offset in the file's text. */
  private final long[] nextHits;

  LineSieve(Set<String> texts, Kernel kernel) {
    this.kernel = kernel;
    needles = texts.stream().map(text -> new Needle(text.getBytes(UTF_8))).toArray(Needle[]::new);
    nextHits = new long[needles.length];
    texts.stream().flatMapToInt(String::chars).forEach(units::set);
    checksUtf8 = units.length() > 0x80;
    // JSON inside a string has escapes of its own, and half a surrogate pair is read as U+FFFD.
    units.set('\\');
    if (units.get(Utf8.REPLACEMENT)) {
      units.set(Character.MIN_SURROGATE, Character.MAX_SURROGATE + 1);
    }
  }

  /**
   * Takes a padded text, the offset of its first byte, and the index of an opening brace. Returns
   * the index after the closing one, or {@link #MAY_PASS}. Offsets must not decrease from call to
   * call.
   */
  public int skip(byte[] bytes, long origin, int from, int limit) {
    int end = skipBalanced(bytes, from, nextHit(bytes, origin, from, limit));
    return end != MAY_PASS && checksUtf8 && !Utf8.isValid(bytes, from, end) ? MAY_PASS : end;
  }

  /** Where the search ended at an earlier limit, that counts as a hit, which costs one parse. */
  private int nextHit(byte[] bytes, long origin, int from, int limit) {
    long first = Long.MAX_VALUE;
    for (int i = 0; i < needles.length; i++) {
      if (nextHits[i] <= origin + from) {
        nextHits[i] = origin + kernel.find(needles[i], bytes, from, limit);
      }
      first = Math.min(first, nextHits[i]);
    }
    return (int) (first - origin);
  }

  private int skipBalanced(byte[] bytes, int from, int to) {
    // Below the highest bit, a bit for each open bracket: set for a curly one.
    long open = 0b11;
    long quotes = 0;
    int at = from + 1;
    while (at < to) {
      long word = ByteWords.at(bytes, at);
      long stops = markBracketsAndSpecials(word);
      if (stops == 0) {
        quotes ^= ByteWords.markEach(word, '"', '"');
        at += Long.BYTES;
        continue;
      }
      quotes ^= ByteWords.markEach(word, '"', '"') & (Long.lowestOneBit(stops) - 1);
      at += ByteWords.firstMarked(stops);
      byte stop = bytes[at++];
      if (stop == '\\') {
        int unit = Escapes.unitOf(bytes, at - 1);
        if (unit < 0 || units.get(unit) || Long.bitCount(quotes) % 2 == 0) {
          return MAY_PASS;
        }
        at += bytes[at] == 'u' ? 5 : 1;
      } else if (stop < ' ' && stop != '\t') {
        return MAY_PASS;
      } else if (Long.bitCount(quotes) % 2 == 0) {
        long isCurly = stop >> 5 & 1;
        if ((stop | 0x20) == '{') {
          if (open < 0) {
            return MAY_PASS;
          }
          open = open << 1 | isCurly;
        } else if ((stop | 0x20) == '}') {
          if ((open & 1) != isCurly) {
            return MAY_PASS;
          }
          open >>>= 1;
          if (open == 1) {
            return at <= to ? at : MAY_PASS;
          }
        }
      }
    }
    return MAY_PASS;
  }

  /** Marks brackets, backslashes and control characters, and needlessly the vertical bar. */
  private static long markBracketsAndSpecials(long word) {
    return ByteWords.markEach(word | ByteWords.ONES * 0x20, '{', '}')
        | ByteWords.markEach(word, '\0', '\u001F');
  }
}
