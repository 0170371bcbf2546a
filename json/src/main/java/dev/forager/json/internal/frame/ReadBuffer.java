package dev.forager.json.internal.frame;

import dev.forager.core.internal.bytes.ByteWords;
import dev.forager.core.internal.scan.Cancellation;
import dev.forager.json.internal.syntax.JsonScanner;
import dev.forager.json.internal.syntax.SpecialsIndex;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.function.LongSupplier;

/** The part of a stream that is in memory, followed by the zero bytes that the scanner needs. */
public final class ReadBuffer {
  /** More than the longest token that can be cut so as to look like a fault. */
  private static final int MARGIN = 16;

  /** File streams stage each read in native memory of the size that is asked for. */
  private static final int MAX_READ = 64 << 10;

  private final int maxRecordBytes;
  final SpecialsIndex specials = new SpecialsIndex();
  private InputStream in;
  private long origin;
  private boolean exhausted;

  byte[] bytes;

  /** The first byte that is still needed. */
  int position;

  int limit;

  public ReadBuffer(int capacity, int maxRecordBytes) {
    this.bytes = new byte[capacity + JsonScanner.PADDING];
    this.maxRecordBytes = maxRecordBytes;
  }

  public void open(InputStream stream) {
    in = stream;
    origin = 0;
    exhausted = false;
    position = 0;
    limit = 0;
    pad();
  }

  /** Starts on a text that is given whole. */
  public void load(byte[] text, int length) {
    if (bytes.length < length + JsonScanner.PADDING) {
      bytes = new byte[length + JsonScanner.PADDING];
    }
    System.arraycopy(text, 0, bytes, 0, length);

    origin = 0;
    exhausted = true;
    position = 0;
    limit = length;
    pad();
  }

  public byte[] bytes() {
    return bytes;
  }

  public long retainedBytes() {
    return bytes.length + specials.retainedBytes();
  }

  public long offsetOf(int index) {
    return origin + index;
  }

  /** The offset of the first byte that has not been consumed. */
  public long offset() {
    return offsetOf(position);
  }

  /** Whether what stands at {@code index} might look different once more is read. */
  boolean isUnsettled(int index) {
    return index + MARGIN > limit && !exhausted;
  }

  void checkLength(int length) throws UnframableException {
    if (length > maxRecordBytes) {
      throw UnframableException.forLimit(offset(), maxRecordBytes);
    }
  }

  /** Whether the bytes from an index on would leave too little room to read more. */
  boolean wouldGrowToKeep(int from) {
    return limit - from > (bytes.length - JsonScanner.PADDING) / 2;
  }

  /** Reads on. This moves bytes, so no decoded row may still refer to them. */
  public void refill() throws IOException {
    Cancellation.check();
    int kept = limit - position;
    checkLength(kept - 2 * MARGIN);
    int capacity = bytes.length - JsonScanner.PADDING;
    int largest = maxRecordBytes + 4 * MARGIN;
    byte[] old = bytes;
    if (wouldGrowToKeep(position) && capacity < largest) {
      // The last step goes straight to the limit, which spares one more copy of nearly that size.
      capacity = capacity >= maxRecordBytes / 4 ? largest : capacity * 2;
      bytes = allocate(capacity, kept);
    }
    System.arraycopy(old, position, bytes, 0, kept);
    origin += position;
    position = 0;
    limit = kept;
    while (limit < capacity && !exhausted) {
      int count = in.read(bytes, limit, Math.min(capacity - limit, MAX_READ));
      exhausted = count < 0;
      limit += Math.max(count, 0);
    }
    pad();
  }

  private void pad() {
    Arrays.fill(bytes, limit, limit + JsonScanner.PADDING, (byte) 0);
    specials.cover(bytes, limit);
  }

  private byte[] allocate(int capacity, int kept) throws UnframableException {
    try {
      return new byte[capacity + JsonScanner.PADDING];
    } catch (OutOfMemoryError noRoom) {
      throw UnframableException.forHeap(offset(), kept, capacity);
    }
  }

  /** The index of the first CR or LF from {@code from} on, or the limit. */
  int findLineEnd(int from) {
    return findLineEnd(from, limit);
  }

  /** The same, looking no further than {@code to}. */
  int findLineEnd(int from, int to) {
    for (int at = from; at < to; at += Long.BYTES) {
      long word = ByteWords.at(bytes, at);
      long ends = ByteWords.mark(word, '\n') | ByteWords.mark(word, '\r');
      if (ends != 0) {
        return Math.min(to, at + ByteWords.firstMarked(ends));
      }
    }
    return to;
  }

  /** The index of the first byte from {@code from} on that is no space or tab. */
  int skipIndent(int from) {
    int at = from;
    while (bytes[at] == ' ' || bytes[at] == '\t') {
      at++;
    }
    return at;
  }

  boolean isLineEnd(int index) {
    return bytes[index] == '\n' || bytes[index] == '\r';
  }

  /**
   * Whether splits may meet at a line end. They may not before an indented or a blank line, which
   * can belong to a bad record above it.
   */
  boolean isBoundary(int lineEnd) {
    return skipIndent(lineEnd + 1) == lineEnd + 1 && !isLineEnd(lineEnd + 1);
  }

  /**
   * Consumes bytes up to the next boundary, and returns false if there is none before an offset.
   */
  public boolean skipToBoundary(LongSupplier giveUpAt) throws IOException {
    while (skipToLineEnd(giveUpAt) && offset() < giveUpAt.getAsLong()) {
      while (position + 1 == limit && !exhausted) {
        refill();
      }
      if (isBoundary(position)) {
        return true;
      }
      position++;
    }
    return false;
  }

  /** Consumes bytes up to the next line end, or until {@code giveUpAt} has been passed. */
  private boolean skipToLineEnd(LongSupplier giveUpAt) throws IOException {
    while ((position = findLineEnd(position)) == limit) {
      if (exhausted || offset() > giveUpAt.getAsLong()) {
        return false;
      }
      refill();
    }
    return true;
  }

  /** Consumes a line and its end, and returns false if the stream had ended. */
  public boolean skipLine() throws IOException {
    long start = offset();
    if (skipToLineEnd(() -> Long.MAX_VALUE)) {
      while (position + 1 == limit && !exhausted) {
        refill();
      }
      position += bytes[position] == '\r' && bytes[position + 1] == '\n' ? 2 : 1;
    }
    return offset() > start;
  }
}
