package dev.forager.core.internal.bytes;

import java.util.Arrays;

/** A growing run of bytes. Growth leaves the old array intact, so references into it stay good. */
public final class ByteBuilder {
  private static final int LARGEST_ARRAY = Integer.MAX_VALUE - 8;

  private byte[] bytes = new byte[256];
  private int length;

  public byte[] bytes() {
    return bytes;
  }

  public int length() {
    return length;
  }

  public void setLength(int length) {
    this.length = length;
  }

  /** Makes room for {@code count} more bytes, and a word after them, and returns the array. */
  public byte[] reserve(int count) {
    if (count > bytes.length - length - Long.BYTES) {
      grow(count);
    }
    return bytes;
  }

  private void grow(int count) {
    int needed = Math.addExact(length + Long.BYTES, count);
    bytes =
        Arrays.copyOf(bytes, Math.max(needed, (int) Math.min(2L * bytes.length, LARGEST_ARRAY)));
  }

  public void append(char ascii) {
    append((byte) ascii);
  }

  public void append(byte value) {
    reserve(1)[length++] = value;
  }

  public void append(byte[] source) {
    append(source, 0, source.length);
  }

  public void append(byte[] source, int from, int to) {
    System.arraycopy(source, from, reserve(to - from), length, to - from);
    length += to - from;
  }

  /** Copies by words, which for a short text beats the call to the JVM's own routine. */
  public void append(ByteBuilder other) {
    byte[] target = reserve(other.length);
    int at = 0;
    do {
      ByteWords.put(target, length + at, ByteWords.at(other.bytes, at));
      at += Long.BYTES;
    } while (at < other.length);
    length += other.length;
  }

  /** Appends the first {@code count} bytes of a word. */
  public void appendWord(long word, int count) {
    ByteWords.put(reserve(count), length, word);
    length += count;
  }

  public byte[] toArray() {
    return Arrays.copyOf(bytes, length);
  }
}
