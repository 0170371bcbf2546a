package dev.forager.core.internal.codec;

import io.airlift.compress.Decompressor;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;

/**
 * Reads Hadoop's framing of Snappy, LZ4 and LZO: a block's length, then chunks with their
 * compressed lengths. The readers of Hadoop and aircompressor take a cut block for the end.
 */
final class HadoopBlockInputStream extends ChunkedInputStream {
  private final BufferedInputStream source;
  private final DataInputStream in;
  private final Decompressor decompressor;
  private final BlockBuffer compressed = new BlockBuffer();
  private final BlockBuffer plain = new BlockBuffer();
  private int leftInBlock;

  HadoopBlockInputStream(BufferedInputStream source, Decompressor decompressor) {
    super(source);
    this.source = source;
    this.in = new DataInputStream(source);
    this.decompressor = decompressor;
  }

  @Override
  protected ByteBuffer nextChunk() throws IOException {
    while (leftInBlock == 0) {
      if (StreamHead.peek(source, 1).length == 0) {
        return null;
      }
      leftInBlock = in.readInt();
    }
    int length = in.readInt();
    byte[] input = compressed.read(in, length);
    int room = Math.min(leftInBlock, BlockBuffer.MAX_BYTES);
    byte[] output = plain.ofSize(room);
    int produced = decompressor.decompress(input, 0, length, output, 0, room);
    if (produced < 0) {
      throw new IOException("corrupt block");
    }
    leftInBlock -= produced;
    return ByteBuffer.wrap(output, 0, produced);
  }
}
