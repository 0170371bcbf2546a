package dev.forager.json.internal.decode;

import dev.forager.core.internal.bytes.ByteWords;
import dev.forager.core.internal.bytes.Utf8;
import dev.forager.json.internal.syntax.Escapes;
import dev.forager.json.internal.syntax.JsonScanner;
import dev.forager.json.internal.table.KeyMapping;
import java.util.Map;

/** Finds the member that a key stands for, and remembers a bounded number of spellings. */
final class KeyTable {

  private static final int GUESSES_FOR_ONE_LESSON = 7;

  private final JsonScanner scanner;
  private final KeyMapping mapping;
  private final Map<String, KeyHandler> members;
  private final boolean hasNonAsciiNames;
  private final int maxSpellings;

  private KeySpelling[] spellings = new KeySpelling[16];
  private int[] hashes = new int[16];
  private KeySpelling[] byStart = new KeySpelling[spellings.length];
  private int guesses;
  private int count;
  private boolean matchedAny;

  /** Takes members by canonical key, with null for a declared key that the query does not read. */
  KeyTable(JsonScanner scanner, KeyMapping mapping, Map<String, KeyHandler> members) {
    this.scanner = scanner;
    this.mapping = mapping;
    this.members = members;
    hasNonAsciiNames =
        members.keySet().stream().flatMapToInt(String::chars).anyMatch(c -> c >= 0x80);
    maxSpellings = KeySpelling.SPARE + 4 * members.size();
  }

  /**
   * The spelling at an index, if it is the last one that {@link #find} saw start in that way; else
   * null. That spares a key that comes out of order the scanning and the search.
   */
  KeySpelling guess(byte[] bytes, int at, KeySpelling previous, boolean opensObject) {
    KeySpelling spelling = byStart[slotByStart(bytes, at)];
    if (spelling == null || !spelling.isAt(bytes, at) || opensObject != (bytes[at] == '{')) {
      return null;
    }
    // Storing a reference costs a collector barrier, so an order has to last a while to be learnt.
    if (++guesses == GUESSES_FOR_ONE_LESSON) {
      guesses = 0;
      previous.next = spelling;
    }
    return spelling;
  }

  /** From the first two words, as far as they lie before a colon. */
  private int slotByStart(byte[] bytes, int at) {
    long word = ByteWords.at(bytes, at);
    long nextWord = ByteWords.at(bytes, at + Long.BYTES);
    long colons = ByteWords.mark(word, ':');
    long nextColons = ByteWords.mark(nextWord, ':');
    long kept = colons ^ (colons - 1);
    long allOnesIfNoColon = ~(colons | -colons) >> 63;
    long start =
        (word & kept) + (nextWord & (nextColons ^ (nextColons - 1)) & allOnesIfNoColon) * 31;
    return (int) ByteWords.mix(start) & (byStart.length - 1);
  }

  /**
   * The spelling in the given range, whose key starts at {@code key}. It is noted as the one that
   * follows {@code previous}.
   */
  KeySpelling find(byte[] bytes, int from, int key, int to, KeySpelling previous) {
    int hash = (int) ByteWords.hash(bytes, from, to);
    int mask = spellings.length - 1;
    for (int slot = hash & mask; spellings[slot] != null; slot = (slot + 1) & mask) {
      if (hashes[slot] == hash
          && spellings[slot].length == to - from
          && spellings[slot].isAt(bytes, from)) {
        return expect(spellings[slot], bytes, from, previous);
      }
    }
    KeySpelling spelling = resolve(bytes, from, key, to);
    if (count < maxSpellings
        && spelling.length <= KeySpelling.LONGEST_REMEMBERED
        && scanner.holdsInFile(from, to)) {
      remember(spelling, hash);
      expect(spelling, bytes, from, previous);
    }
    return spelling;
  }

  private KeySpelling expect(KeySpelling spelling, byte[] bytes, int from, KeySpelling previous) {
    previous.next = spelling;
    byStart[slotByStart(bytes, from)] = spelling;
    return spelling;
  }

  boolean matchedAny() {
    return matchedAny;
  }

  private KeySpelling resolve(byte[] bytes, int from, int key, int to) {
    int closingQuote = to - 1;
    while (bytes[closingQuote] != '"') {
      closingQuote--;
    }
    if (!Utf8.isValid(bytes, key, closingQuote)) {
      return new KeySpelling(bytes, from, to, null, !hasNonAsciiNames);
    }
    String name = mapping.canonical(Escapes.unescape(bytes, key + 1, closingQuote));
    matchedAny |= members.containsKey(name);
    return new KeySpelling(bytes, from, to, members.get(name), true);
  }

  private void remember(KeySpelling spelling, int hash) {
    if (++count * 4 > spellings.length) {
      KeySpelling[] oldSpellings = spellings;
      int[] oldHashes = hashes;
      spellings = new KeySpelling[oldSpellings.length * 2];
      hashes = new int[spellings.length];
      byStart = new KeySpelling[4 * spellings.length];
      for (int slot = 0; slot < oldSpellings.length; slot++) {
        if (oldSpellings[slot] != null) {
          insert(oldSpellings[slot], oldHashes[slot]);
        }
      }
    }
    insert(spelling, hash);
  }

  private void insert(KeySpelling spelling, int hash) {
    int slot = hash & (spellings.length - 1);
    while (spellings[slot] != null) {
      slot = (slot + 1) & (spellings.length - 1);
    }
    spellings[slot] = spelling;
    hashes[slot] = hash;
  }
}
