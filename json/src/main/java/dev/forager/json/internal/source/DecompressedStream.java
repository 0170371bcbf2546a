package dev.forager.json.internal.source;

import dev.forager.core.internal.codec.Bzip2SplitInputStream;
import dev.forager.core.internal.codec.Codec;
import dev.forager.json.internal.engine.FileRange;
import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;
import org.apache.commons.io.input.ProxyInputStream;

/** A file's bytes from the start of a split on, decompressed. */
final class DecompressedStream extends ProxyInputStream {
  private final Codec codec;

  DecompressedStream(Codec codec, InputStream stored, FileRange split) throws IOException {
    super(open(codec, stored, split));
    this.codec = codec;
  }

  private static InputStream open(Codec codec, InputStream stored, FileRange split)
      throws IOException {
    try {
      return codec == Codec.BZIP2
          ? new Bzip2SplitInputStream(stored, split.start(), split.end())
          : codec.decompress(stored);
    } catch (IOException | RuntimeException e) {
      throw damaged(codec, e);
    }
  }

  /** The decompressed length of the split; until that is known, the largest long. */
  long splitLength() {
    return in instanceof Bzip2SplitInputStream
        ? ((Bzip2SplitInputStream) in).splitLength()
        : Long.MAX_VALUE;
  }

  @Override
  public int read(byte[] target, int offset, int length) throws IOException {
    try {
      return in.read(target, offset, length);
    } catch (IOException | RuntimeException e) {
      throw damaged(codec, e);
    }
  }

  private static IOException damaged(Codec codec, Exception cause) {
    String detail = cause.getMessage() == null ? "" : " (" + cause.getMessage() + ")";
    return new IOException(
        "its " + codec.name().toLowerCase(Locale.ROOT) + " stream is cut or corrupt" + detail,
        cause);
  }
}
