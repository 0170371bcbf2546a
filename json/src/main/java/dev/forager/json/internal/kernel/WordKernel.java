package dev.forager.json.internal.kernel;

import dev.forager.core.internal.bytes.ByteWords;

/** Works on eight bytes at a time in a {@code long}, on any JVM. */
final class WordKernel implements Kernel {
  /** Multiplying by this gathers the high bits of a word's bytes in its last byte. */
  private static final long GATHER = 0x0002040810204081L;

  @Override
  public int find(Needle needle, byte[] bytes, int from, int to) {
    long firsts = ByteWords.ONES * (needle.first & 0xFF);
    long lasts = ByteWords.ONES * (needle.last & 0xFF);
    int reach = needle.length - 1;
    int end = to - reach;
    for (int at = from; at < end; at += Long.BYTES) {
      long differences =
          (ByteWords.at(bytes, at) ^ firsts) | (ByteWords.at(bytes, at + reach) ^ lasts);
      for (long hits = ByteWords.mark(differences, '\0'); hits != 0; hits &= hits - 1) {
        int start = at + ByteWords.firstMarked(hits);
        if (start < end && needle.isAt(bytes, start)) {
          return start;
        }
      }
    }
    return to;
  }

  @Override
  public void markSpecials(byte[] bytes, int to, byte[] bits) {
    markSpecials(bytes, 0, to, bits);
  }

  /** Takes a start that is a multiple of eight. */
  void markSpecials(byte[] bytes, int from, int to, byte[] bits) {
    for (int at = from; at < to; at += Long.BYTES) {
      long word = ByteWords.at(bytes, at);
      long marks =
          ByteWords.markEach(word, '"', '"')
              | ByteWords.markEach(word, '\\', '\\')
              | ByteWords.markEach(word, '\0', '\037');
      bits[at / Byte.SIZE] = (byte) ((marks * GATHER) >>> 56);
    }
  }

  @Override
  public boolean marksQuickly() {
    return false;
  }
}
