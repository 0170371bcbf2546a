package dev.forager.core.internal.codec;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;

/** A stream that is produced a chunk at a time from another. */
public abstract class ChunkedInputStream extends InputStream {
  private final InputStream source;
  private ByteBuffer chunk = ByteBuffer.allocate(0);

  protected ChunkedInputStream(InputStream source) {
    this.source = source;
  }

  /** The next bytes, perhaps none, or null at the end. */
  protected abstract ByteBuffer nextChunk() throws IOException;

  @Override
  public final int read() throws IOException {
    return hasMore() ? chunk.get() & 0xFF : -1;
  }

  @Override
  public final int read(byte[] target, int offset, int length) throws IOException {
    if (length == 0) {
      return 0;
    }
    if (!hasMore()) {
      return -1;
    }
    int count = Math.min(length, chunk.remaining());
    chunk.get(target, offset, count);
    return count;
  }

  @Override
  public final void close() throws IOException {
    source.close();
  }

  private boolean hasMore() throws IOException {
    while (chunk != null && !chunk.hasRemaining()) {
      chunk = nextChunk();
    }
    return chunk != null;
  }
}
