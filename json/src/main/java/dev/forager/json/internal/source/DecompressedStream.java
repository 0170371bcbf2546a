package dev.forager.json.internal.source;

import dev.forager.core.internal.codec.Bzip2SplitInputStream;
import dev.forager.json.internal.engine.FileRange;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.input.ProxyInputStream;

/** Bytes with one layer of compression taken off, whose failures say which. */
final class DecompressedStream extends ProxyInputStream {
  private static final class DamageException extends IOException {
    private static final long serialVersionUID = 1L;

    DamageException(Compression format, Exception cause) {
      super(
          "its "
              + format
              + " stream is cut or corrupt"
              + (cause.getMessage() == null ? "" : " (" + cause.getMessage() + ")"),
          cause);
    }
  }

  private final Compression format;

  /** Takes a whole stream. */
  DecompressedStream(Compression format, InputStream compressed) throws IOException {
    this(format, () -> format.decompress(compressed));
  }

  /** Takes a file's stored bytes from the start of a split on. */
  DecompressedStream(Compression format, InputStream stored, FileRange split) throws IOException {
    this(
        format,
        () ->
            format == Compression.BZIP2
                ? new Bzip2SplitInputStream(stored, split.start(), split.end())
                : format.decompress(stored));
  }

  private DecompressedStream(Compression format, IOSupplier<InputStream> open) throws IOException {
    super(blaming(format, open));
    this.format = format;
  }

  /** The decompressed length of the split; until that is known, the largest long. */
  long splitLength() {
    return in instanceof Bzip2SplitInputStream
        ? ((Bzip2SplitInputStream) in).splitLength()
        : Long.MAX_VALUE;
  }

  @Override
  public int read(byte[] target, int offset, int length) throws IOException {
    int count;
    // An empty chunk of framed Snappy gives no bytes, which a buffer would take for the end.
    do {
      count = blaming(format, () -> in.read(target, offset, length));
    } while (count == 0 && length > 0);
    return count;
  }

  /** The reader of xz would throw a failure from here too. */
  @Override
  public int available() {
    return 0;
  }

  private static <T> T blaming(Compression format, IOSupplier<T> step) throws IOException {
    try {
      return step.get();
    } catch (DamageException ofAnOuterLayer) {
      throw ofAnOuterLayer;
    } catch (IOException | RuntimeException e) {
      throw new DamageException(format, e);
    }
  }
}
