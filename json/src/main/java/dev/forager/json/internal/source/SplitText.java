package dev.forager.json.internal.source;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.commons.io.ByteOrderMark.UTF_16BE;
import static org.apache.commons.io.ByteOrderMark.UTF_16LE;
import static org.apache.commons.io.ByteOrderMark.UTF_32BE;
import static org.apache.commons.io.ByteOrderMark.UTF_32LE;

import dev.forager.core.internal.codec.Codec;
import dev.forager.core.internal.codec.StreamHead;
import dev.forager.json.internal.engine.FileRange;
import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.Optional;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.BoundedInputStream;

/** The text of a file as UTF-8, from the start of a split on past its end. */
public final class SplitText implements Closeable {
  private static final int HEAD_BYTES = 16;

  private final FileRange split;
  private final BoundedInputStream stored;
  private final Optional<Codec> codec;
  private final Charset charset;
  private final InputStream text;
  private DecompressedStream decompressed;
  private SplitText lookBack;

  /** Opens a split that starts its file, recognising compression and the charset. */
  public static SplitText ofStart(FileRange split, Charset declared) throws IOException {
    return open(split, null, declared);
  }

  /** Opens a later split of this file, which must be {@linkplain #isSplittable splittable}. */
  public SplitText openLater(FileRange later) throws IOException {
    return open(later, this, charset);
  }

  private static SplitText open(FileRange split, SplitText start, Charset declared)
      throws IOException {
    InputStream in = split.open();
    try {
      return new SplitText(split, in, start, declared);
    } catch (IOException | RuntimeException e) {
      IOUtils.closeQuietly(in, e::addSuppressed);
      throw e;
    }
  }

  private SplitText(FileRange split, InputStream in, SplitText start, Charset declared)
      throws IOException {
    this.split = split;
    stored = BoundedInputStream.builder().setInputStream(in).get();
    BufferedInputStream bytes = new BufferedInputStream(stored, HEAD_BYTES);
    codec = start != null ? start.codec : recognise(split.file(), bytes);
    if (codec.isPresent()) {
      decompressed = new DecompressedStream(codec.get(), bytes, split);
      bytes = new BufferedInputStream(decompressed, HEAD_BYTES);
    }
    charset = start != null ? declared : charsetOf(bytes, declared);
    text = charset.equals(UTF_8) ? bytes : new Transcoder(bytes, charset);
  }

  private static Optional<Codec> recognise(String file, BufferedInputStream bytes)
      throws IOException {
    Optional<Codec> named = Codec.ofFileName(file);
    return named.isPresent() && StreamHead.peek(bytes, 1).length > 0
        ? named
        : Codec.ofContent(bytes);
  }

  /** The mark stays in the text, which keeps its offsets. */
  private static Charset charsetOf(BufferedInputStream bytes, Charset declared) throws IOException {
    String marked =
        BOMInputStream.builder()
            .setByteArray(StreamHead.peek(bytes, Integer.BYTES))
            .setByteOrderMarks(UTF_32LE, UTF_32BE, UTF_16LE, UTF_16BE, ByteOrderMark.UTF_8)
            .get()
            .getBOMCharsetName();
    return marked == null ? declared : Charset.forName(marked);
  }

  public InputStream stream() {
    return text;
  }

  /** Whether a reader could start in the middle of the file and find a line end. */
  public boolean isSplittable() {
    return charset.equals(UTF_8) && codec.map(Codec.BZIP2::equals).orElse(true);
  }

  /** The offset in {@link #stream} where the split ends; until that is known, the largest long. */
  public long splitLength() {
    return codec.isPresent() ? decompressed.splitLength() : split.end() - split.start();
  }

  public long storedBytesRead() {
    return stored.getCount();
  }

  /**
   * Turns an offset in {@link #stream} into one in the decompressed file. Offsets must not decrease
   * from call to call. For another charset, and in a later split of a bzip2 file, that means
   * reading the file again up to there, so it is done only for bad rows that somebody will see.
   */
  public long offsetInFile(long offset) throws IOException {
    if (text instanceof Transcoder) {
      return ((Transcoder) lookBack(split).text).sourceOffsetOf(offset);
    }
    if (!codec.isPresent() || split.start() == 0) {
      return split.start() + offset;
    }
    SplitText earlier = lookBack(split.before());
    while (earlier.splitLength() == Long.MAX_VALUE) {
      IOUtils.skip(earlier.text, 1 << 16);
    }
    return earlier.splitLength() + offset;
  }

  private SplitText lookBack(FileRange part) throws IOException {
    if (lookBack == null) {
      lookBack = ofStart(part, charset);
    }
    return lookBack;
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(text, lookBack);
  }
}
