package dev.forager.core.internal.codec;

import io.airlift.compress.snappy.SnappyCompressor;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import org.apache.commons.io.IOUtils;

/**
 * Writes a file as one unframed Snappy block. A block starts with its whole length, so the
 * compressed pieces wait in a local temporary file instead of in memory.
 */
final class RawSnappyOutputStream extends OutputStream {
  private final OutputStream out;
  private final SeekableByteChannel spool;
  private final SnappyCompressor compressor = new SnappyCompressor();
  private final byte[] piece = new byte[64 << 10];
  private final byte[] compressed = new byte[compressor.maxCompressedLength(piece.length)];
  private int pieceLength;
  private int totalLength;

  RawSnappyOutputStream(OutputStream out) throws IOException {
    this.out = out;
    spool =
        Files.newByteChannel(
            Files.createTempFile("forager", ".snappy"),
            StandardOpenOption.READ,
            StandardOpenOption.WRITE,
            StandardOpenOption.DELETE_ON_CLOSE);
  }

  @Override
  public void write(int value) throws IOException {
    write(new byte[] {(byte) value}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    if (length > Integer.MAX_VALUE - totalLength) {
      throw new IOException(
          "A SnappyRawCodec file holds less than 2 GiB of text: use more writers, or SnappyCodec");
    }
    totalLength += length;
    for (int done = 0; done < length; ) {
      int count = Math.min(length - done, piece.length - pieceLength);
      System.arraycopy(bytes, offset + done, piece, pieceLength, count);
      pieceLength += count;
      done += count;
      if (pieceLength == piece.length) {
        spoolPiece();
      }
    }
  }

  @Override
  public void close() throws IOException {
    if (!spool.isOpen()) {
      return;
    }
    try (OutputStream target = out;
        SeekableByteChannel pieces = spool) {
      spoolPiece();
      int rest = totalLength;
      for (; rest >= 0x80; rest >>>= 7) {
        target.write(rest | 0x80);
      }
      target.write(rest);
      IOUtils.copy(Channels.newInputStream(pieces.position(0)), target);
    }
  }

  private void spoolPiece() throws IOException {
    int end = compressor.compress(piece, 0, pieceLength, compressed, 0, compressed.length);
    int lastByteOfLength = 0;
    while (compressed[lastByteOfLength] < 0) {
      lastByteOfLength++;
    }
    Channels.newOutputStream(spool)
        .write(compressed, lastByteOfLength + 1, end - lastByteOfLength - 1);
    pieceLength = 0;
  }
}
