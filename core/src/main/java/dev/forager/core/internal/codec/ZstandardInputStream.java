package dev.forager.core.internal.codec;

import io.airlift.compress.zstd.ZstdInputStream;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.apache.commons.lang3.reflect.FieldUtils;

/** Aircompressor's reader of Zstandard, made fit for skippable frames and long windows. */
final class ZstandardInputStream extends ChunkedInputStream {
  private final ZstandardFrames frames;
  private final ZstdInputStream decoder;
  private final byte[] chunk = new byte[64 << 10];

  ZstandardInputStream(BufferedInputStream source) {
    super(source);
    frames = new ZstandardFrames(source, this::reserveWindow);
    decoder = new ZstdInputStream(frames);
  }

  @Override
  protected ByteBuffer nextChunk() throws IOException {
    try {
      int length = decoder.read(chunk, 0, chunk.length);
      return length < 0 ? null : ByteBuffer.wrap(chunk, 0, length);
    } catch (RuntimeException e) {
      if (frames.narrowedAWindow()) {
        throw new IOException(
            "or it refers further back than 128 MiB: compress it with --long=27 at most", e);
      }
      throw e;
    }
  }

  /**
   * Beyond 8 MiB the decoder leaves no room after its window, and so copies all of it for each
   * block. It has no setting for that.
   */
  private void reserveWindow(int bytes) {
    try {
      Object state = FieldUtils.readField(decoder, "decompressor", true);
      byte[] window = (byte[]) FieldUtils.readField(state, "windowBase", true);
      long limit = (long) FieldUtils.readField(state, "windowLimit", true);
      if (window.length < bytes) {
        FieldUtils.writeField(state, "windowBase", Arrays.copyOf(window, bytes), true);
        FieldUtils.writeField(state, "windowLimit", limit + bytes - window.length, true);
      }
    } catch (IllegalAccessException e) {
      throw new IllegalStateException("Forager does not know this version of aircompressor", e);
    }
  }
}
