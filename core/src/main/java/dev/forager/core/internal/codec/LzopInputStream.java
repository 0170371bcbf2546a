package dev.forager.core.internal.codec;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.airlift.compress.lzo.LzoDecompressor;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.zip.Adler32;
import java.util.zip.CRC32;
import java.util.zip.Checksum;
import org.apache.commons.io.IOUtils;

/**
 * Reads lzop's container. Aircompressor's reader passes over its checksums, and stops at the end of
 * the first of several joined files.
 */
public final class LzopInputStream extends ChunkedInputStream {
  private static final byte[] MAGIC = "\u0089LZO\0\r\n\u001a\n".getBytes(ISO_8859_1);

  private static final int ADLER_OF_PLAIN = 0x1;
  private static final int ADLER_OF_COMPRESSED = 0x2;
  private static final int CRC_OF_PLAIN = 0x100;
  private static final int CRC_OF_COMPRESSED = 0x200;
  private static final int CRC_OF_HEADER = 0x1000;
  private static final int EXTRA_FIELD_OR_FILTER = 0x840;
  private static final int HEADER_BYTES = 25;
  private static final int METHOD_OFFSET = 6;
  private static final int FLAGS_OFFSET = 8;

  private final BufferedInputStream source;
  private final DataInputStream in;
  private final LzoDecompressor decompressor = new LzoDecompressor();
  private final BlockBuffer compressed = new BlockBuffer();
  private final BlockBuffer plain = new BlockBuffer();
  private int flags;

  LzopInputStream(BufferedInputStream source) throws IOException {
    super(source);
    this.source = source;
    this.in = new DataInputStream(source);
    readHeader();
  }

  public static boolean matches(byte[] head, int length) {
    return length >= MAGIC.length && Arrays.equals(Arrays.copyOf(head, MAGIC.length), MAGIC);
  }

  private void readHeader() throws IOException {
    if (!Arrays.equals(IOUtils.toByteArray(in, MAGIC.length), MAGIC)) {
      throw new IOException("no lzop header");
    }
    byte[] header = new byte[HEADER_BYTES + 255];
    in.readFully(header, 0, HEADER_BYTES);
    flags = ByteBuffer.wrap(header).getInt(FLAGS_OFFSET);
    // Methods 1 to 3 are levels of the same LZO1X format.
    if (header[METHOD_OFFSET] < 1 || header[METHOD_OFFSET] > 3 || has(EXTRA_FIELD_OR_FILTER)) {
      throw new IOException("unsupported lzop method or filter");
    }
    int nameLength = header[HEADER_BYTES - 1] & 0xFF;
    in.readFully(header, HEADER_BYTES, nameLength);
    verify(
        has(CRC_OF_HEADER) ? new CRC32() : new Adler32(),
        header,
        HEADER_BYTES + nameLength,
        in.readInt());
  }

  @Override
  protected ByteBuffer nextChunk() throws IOException {
    int plainLength;
    while ((plainLength = in.readInt()) == 0) {
      if (StreamHead.peek(source, 1).length == 0) {
        return null;
      }
      readHeader();
    }
    int length = in.readInt();
    int adler = has(ADLER_OF_PLAIN) ? in.readInt() : 0;
    int crc = has(CRC_OF_PLAIN) ? in.readInt() : 0;
    byte[] output =
        length == plainLength ? plain.read(in, length) : decompress(length, plainLength);
    if (has(ADLER_OF_PLAIN)) {
      verify(new Adler32(), output, plainLength, adler);
    }
    if (has(CRC_OF_PLAIN)) {
      verify(new CRC32(), output, plainLength, crc);
    }
    return ByteBuffer.wrap(output, 0, plainLength);
  }

  private byte[] decompress(int length, int plainLength) throws IOException {
    int adler = has(ADLER_OF_COMPRESSED) ? in.readInt() : 0;
    int crc = has(CRC_OF_COMPRESSED) ? in.readInt() : 0;
    byte[] input = compressed.read(in, length);
    if (has(ADLER_OF_COMPRESSED)) {
      verify(new Adler32(), input, length, adler);
    }
    if (has(CRC_OF_COMPRESSED)) {
      verify(new CRC32(), input, length, crc);
    }
    byte[] output = plain.ofSize(plainLength);
    if (decompressor.decompress(input, 0, length, output, 0, plainLength) != plainLength) {
      throw new IOException("a block is shorter than its header says");
    }
    return output;
  }

  private boolean has(int flag) {
    return (flags & flag) != 0;
  }

  private static void verify(Checksum checksum, byte[] bytes, int length, int expected)
      throws IOException {
    checksum.update(bytes, 0, length);
    if ((int) checksum.getValue() != expected) {
      throw new IOException("wrong lzop checksum");
    }
  }
}
