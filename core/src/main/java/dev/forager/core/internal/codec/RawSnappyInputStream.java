package dev.forager.core.internal.codec;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import org.apache.commons.compress.compressors.snappy.SnappyCompressorInputStream;

/** Streams a file that is one unframed Snappy block, holding only a window of it. */
final class RawSnappyInputStream extends ChunkedInputStream {
  /** Snappy's compressors refer at most 64 KiB back. A longer reference is refused. */
  private static final int WINDOW_BYTES = 256 << 10;

  private final InputStream source;
  private final SnappyCompressorInputStream block;
  private final byte[] chunk = new byte[64 << 10];

  RawSnappyInputStream(InputStream source) throws IOException {
    super(source);
    this.source = source;
    this.block = new SnappyCompressorInputStream(source, WINDOW_BYTES);
  }

  @Override
  protected ByteBuffer nextChunk() throws IOException {
    int length = block.read(chunk, 0, chunk.length);
    if (length >= 0) {
      return ByteBuffer.wrap(chunk, 0, length);
    }
    if (source.read() >= 0) {
      throw new IOException("more bytes follow the one Snappy block");
    }
    return null;
  }
}
