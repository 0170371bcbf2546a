package dev.forager.core.internal.codec;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.io.IOUtils;

/**
 * Decompresses a bzip2 file from the first block that starts in a split, on past the split's end.
 *
 * <p>Blocks start at any bit, with a 48-bit marker. Each is wrapped as a file of its own for the
 * library to decode, so every bit between two markers is accounted for. Hadoop's splitting reader
 * hunts for the next marker instead, and silently drops a block whose marker is cut or damaged.
 */
public final class Bzip2SplitInputStream extends ChunkedInputStream {
  private static final long BLOCK_MARKER = 0x314159265359L;
  private static final long END_MARKER = 0x177245385090L;
  private static final int MARKER_BITS = 48;
  private static final int CHECKSUM_BITS = 32;
  private static final byte[] HEADER = "BZh9".getBytes(US_ASCII);
  private static final int MAX_BLOCK_BYTES = 4 << 20;
  private static final long NONE = -1;

  private final InputStream in;
  private final long splitEnd;
  private final byte[] chunk = new byte[64 << 10];

  /** The compressed bytes from the current marker on, and the file offset of the first. */
  private byte[] held = new byte[1 << 16];

  private int heldLength;
  private long heldOffset;
  private int scanned;
  private long recentBits;

  private long markerBit;
  private boolean markerIsEnd;
  private InputStream block;
  private long produced;
  private long splitLength = Long.MAX_VALUE;

  /** Takes the compressed file, positioned at {@code splitStart}. */
  public Bzip2SplitInputStream(InputStream in, long splitStart, long splitEnd) throws IOException {
    super(in);
    this.in = in;
    this.splitEnd = splitEnd;
    heldOffset = splitStart;
    // These bits cannot complete a marker, whose first bit is zero.
    recentBits = -1;
    findMarker();
    if (splitStart == 0 && markerBit != (long) HEADER.length * Byte.SIZE) {
      throw new IOException("no bzip2 header");
    }
  }

  /** The decompressed length of the split's own blocks; until that is known, the largest long. */
  public long splitLength() {
    return splitLength;
  }

  @Override
  protected ByteBuffer nextChunk() throws IOException {
    int length = block == null ? 0 : IOUtils.read(block, chunk);
    if (length > 0) {
      produced += length;
      return ByteBuffer.wrap(chunk, 0, length);
    }
    if (markerBit == NONE || markerBit / Byte.SIZE >= splitEnd) {
      splitLength = Math.min(splitLength, produced);
    }
    if (markerBit == NONE) {
      return null;
    }
    release(markerBit / Byte.SIZE);
    block = markerIsEnd ? passStreamEnd() : openBlock();
    return ByteBuffer.allocate(0);
  }

  /** After a stream comes either the end of the file or the header of another. */
  private InputStream passStreamEnd() throws IOException {
    long streamEnd = (markerBit + MARKER_BITS + CHECKSUM_BITS + Byte.SIZE - 1) / Byte.SIZE;
    findMarker();
    if (markerBit == NONE
        ? heldOffset + heldLength != streamEnd
        : markerBit != (streamEnd + HEADER.length) * Byte.SIZE) {
      throw new IOException("a bzip2 stream is cut, or followed by other bytes");
    }
    return null;
  }

  private InputStream openBlock() throws IOException {
    long from = markerBit;
    findMarker();
    if (markerBit == NONE) {
      throw new EOFException("the file ends inside a bzip2 block");
    }
    int bits = (int) (markerBit - from);
    byte[] file =
        Arrays.copyOf(HEADER, HEADER.length + (bits + MARKER_BITS + CHECKSUM_BITS) / Byte.SIZE + 1);
    int shift = (int) (from % Byte.SIZE);
    for (int i = 0; i * Byte.SIZE < bits; i++) {
      file[HEADER.length + i] =
          (byte) (held[i] << shift | (held[i + 1] & 0xFF) >> (Byte.SIZE - shift));
    }
    int end = HEADER.length * Byte.SIZE + bits;
    // The checksum of a one-block stream is that of its block.
    int checksum = ByteBuffer.wrap(file).getInt(HEADER.length + MARKER_BITS / Byte.SIZE);
    putBits(file, end, END_MARKER, MARKER_BITS);
    putBits(file, end + MARKER_BITS, checksum, CHECKSUM_BITS);
    return new BZip2CompressorInputStream(new ByteArrayInputStream(file));
  }

  private static void putBits(byte[] bytes, int firstBit, long value, int count) {
    for (int i = 0; i < count; i++) {
      int index = (firstBit + i) / Byte.SIZE;
      int mask = 0x80 >> ((firstBit + i) % Byte.SIZE);
      bytes[index] =
          (byte) ((value >> (count - 1 - i) & 1) == 0 ? bytes[index] & ~mask : bytes[index] | mask);
    }
  }

  private void findMarker() throws IOException {
    while (scanned < heldLength || readMore()) {
      recentBits = recentBits << Byte.SIZE | (held[scanned++] & 0xFF);
      for (int trailing = 0; trailing < Byte.SIZE; trailing++) {
        long candidate = recentBits >>> trailing & ((1L << MARKER_BITS) - 1);
        if (candidate == BLOCK_MARKER || candidate == END_MARKER) {
          markerBit = (heldOffset + scanned) * Byte.SIZE - trailing - MARKER_BITS;
          markerIsEnd = candidate == END_MARKER;
          return;
        }
      }
    }
    markerBit = NONE;
  }

  private boolean readMore() throws IOException {
    if (heldLength == MAX_BLOCK_BYTES) {
      throw new IOException("no bzip2 block starts within " + MAX_BLOCK_BYTES + " bytes");
    }
    if (heldLength == held.length) {
      held = Arrays.copyOf(held, held.length * 2);
    }
    int count = IOUtils.read(in, held, heldLength, held.length - heldLength);
    heldLength += count;
    return count > 0;
  }

  private void release(long offset) {
    int count = (int) (offset - heldOffset);
    System.arraycopy(held, count, held, 0, heldLength - count);
    heldOffset = offset;
    heldLength -= count;
    scanned -= count;
  }
}
