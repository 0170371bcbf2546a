package dev.forager.core.internal.codec;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.function.IntConsumer;
import org.apache.commons.compress.utils.ByteUtils;
import org.apache.commons.io.IOUtils;

/**
 * Passes on the frames of a Zstandard file (RFC 8878), still compressed, in the form that
 * aircompressor takes. Skippable frames are left out. It refuses a window above 8 MiB, but keeps as
 * much as a single segment declares, so each header is rewritten as that of a segment of the
 * window's size.
 */
final class ZstandardFrames extends ChunkedInputStream {
  private static final int MAGIC = 0xFD2FB528;
  private static final int SKIPPABLE_MAGIC = 0x184D2A50;
  private static final int DICTIONARY = 0x03;
  private static final int CHECKSUM = 0x04;
  private static final int SINGLE_SEGMENT = 0x20;
  private static final int SIZE_IN_FOUR_BYTES = 0x80;
  private static final int RUN_LENGTH_BLOCK = 1;
  private static final int BLOCK_HEADER_BYTES = 3;
  private static final int MAX_BLOCK_BYTES = 128 << 10;
  private static final int LONG_WINDOW = 8 << 20;

  /** As much as the zstd command reads without being told to. */
  private static final int MAX_WINDOW = 128 << 20;

  private static final int MAX_SEGMENT = 1 << 30;

  /** Ends the file, since the decoder fails on one that had skippable frames alone. */
  private static final byte[] EMPTY_FRAME = {
    0x28, (byte) 0xB5, 0x2F, (byte) 0xFD, SINGLE_SEGMENT, 0, 1, 0, 0
  };

  private final BufferedInputStream source;
  private final DataInputStream in;
  private final IntConsumer reserveWindow;
  private final BlockBuffer block = new BlockBuffer();

  private boolean inFrame;
  private boolean ended;
  private boolean hasChecksum;
  private boolean narrowedAWindow;
  private int window;
  private long mostContent;
  private long reserved;

  /** Tells ahead of the blocks of a long window how large a buffer they should have. */
  ZstandardFrames(BufferedInputStream source, IntConsumer reserveWindow) {
    super(source);
    this.source = source;
    this.in = new DataInputStream(source);
    this.reserveWindow = reserveWindow;
  }

  /** Such a frame still reads, unless it makes use of what it declared. */
  boolean narrowedAWindow() {
    return narrowedAWindow;
  }

  @Override
  protected ByteBuffer nextChunk() throws IOException {
    if (inFrame) {
      return nextBlock();
    }
    if (ended) {
      return null;
    }
    if (StreamHead.peek(source, 1).length == 0) {
      ended = true;
      return ByteBuffer.wrap(EMPTY_FRAME);
    }
    int magic = (int) number(Integer.BYTES);
    if ((magic & ~0xF) == SKIPPABLE_MAGIC) {
      IOUtils.skipFully(source, number(Integer.BYTES));
      return ByteBuffer.allocate(0);
    }
    if (magic != MAGIC) {
      throw new IOException("no Zstandard frame starts where one should");
    }
    return frameHeader();
  }

  private ByteBuffer frameHeader() throws IOException {
    int flags = in.readUnsignedByte();
    boolean isSegment = (flags & SINGLE_SEGMENT) != 0;
    long declared = isSegment ? Long.MAX_VALUE : windowOf(in.readUnsignedByte());
    if (number((1 << (flags & DICTIONARY)) / 2) != 0) {
      throw new IOException("or it needs a dictionary");
    }
    int sizeBytes = 1 << (flags >> 6);
    if (isSegment || sizeBytes > 1) {
      long content = number(sizeBytes) + (sizeBytes == 2 ? 256 : 0);
      declared = Math.min(declared, Math.max(0, content));
    }
    window = (int) Math.min(declared, isSegment ? MAX_SEGMENT : MAX_WINDOW);
    narrowedAWindow |= window < declared;
    hasChecksum = (flags & CHECKSUM) != 0;
    mostContent = 0;
    inFrame = true;
    ByteBuffer header = ByteBuffer.allocate(2 * Integer.BYTES + 1).order(LITTLE_ENDIAN);
    header.putInt(MAGIC);
    header.put((byte) (SIZE_IN_FOUR_BYTES | SINGLE_SEGMENT | (flags & CHECKSUM)));
    return ByteBuffer.wrap(header.putInt(window).array());
  }

  private static long windowOf(int descriptor) {
    long base = 1024L << (descriptor >> 3);
    return base + base / 8 * (descriptor & 7);
  }

  private ByteBuffer nextBlock() throws IOException {
    int header = (int) number(BLOCK_HEADER_BYTES);
    inFrame = (header & 1) == 0;
    int length =
        ((header >> 1 & 3) == RUN_LENGTH_BLOCK ? 1 : header >> 3)
            + (hasChecksum && !inFrame ? Integer.BYTES : 0);
    byte[] bytes = block.ofSize(BLOCK_HEADER_BYTES + length);
    ByteUtils.toLittleEndian(bytes, header, 0, BLOCK_HEADER_BYTES);
    in.readFully(bytes, BLOCK_HEADER_BYTES, length);
    reserveForBlock();
    return ByteBuffer.wrap(bytes, 0, BLOCK_HEADER_BYTES + length);
  }

  /** The buffer grows with the content, since a stream may declare far more than it holds. */
  private void reserveForBlock() {
    mostContent += MAX_BLOCK_BYTES;
    long full = window + window / 4L;
    if (Math.min(mostContent, full) > Math.max(LONG_WINDOW, reserved)) {
      reserved = Math.min(5 * mostContent, full);
      reserveWindow.accept((int) reserved);
    }
  }

  private long number(int bytes) throws IOException {
    return ByteUtils.fromLittleEndian(IOUtils.toByteArray(source, bytes));
  }
}
