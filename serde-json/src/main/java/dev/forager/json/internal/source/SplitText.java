package dev.forager.json.internal.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.forager.output.internal.codec.Codec;
import dev.forager.output.internal.codec.Heads;
import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BoundedInputStream;

/** The text of a file as UTF-8, from the start of a split on past its end. */
public final class SplitText implements Closeable {
  private static final int HEAD_BYTES = 16;

  private final Split split;
  private final BoundedInputStream stored;
  private final Optional<Codec> codec;
  private final Charset charset;
  private final InputStream text;
  private Decompressed decompressed;
  private SplitText lookBack;

  /** Opens a split that starts its file, recognising compression and the charset. */
  public static SplitText ofStart(Split split, Charset declared) throws IOException {
    return open(split, null, declared);
  }

  /** Opens a later split of this file, which must be {@linkplain #isSplittable splittable}. */
  public SplitText openLater(Split later) throws IOException {
    return open(later, this, charset);
  }

  private static SplitText open(Split split, SplitText start, Charset declared) throws IOException {
    InputStream in = split.open();
    try {
      return new SplitText(split, in, start, declared);
    } catch (IOException | RuntimeException e) {
      IOUtils.closeQuietly(in, e::addSuppressed);
      throw e;
    }
  }

  private SplitText(Split split, InputStream in, SplitText start, Charset declared)
      throws IOException {
    this.split = split;
    stored = BoundedInputStream.builder().setInputStream(in).get();
    BufferedInputStream bytes = new BufferedInputStream(stored, HEAD_BYTES);
    codec = start != null ? start.codec : recognise(split.file(), bytes);
    if (codec.isPresent()) {
      decompressed = new Decompressed(codec.get(), bytes, split);
      bytes = new BufferedInputStream(decompressed, HEAD_BYTES);
    }
    charset = start != null ? declared : charsetOf(Heads.peek(bytes, 4), declared);
    text = charset.equals(UTF_8) ? bytes : new Transcoder(bytes, charset);
  }

  private static Optional<Codec> recognise(String file, BufferedInputStream bytes)
      throws IOException {
    Optional<Codec> named = Codec.ofFileName(file);
    return named.isPresent() && !Heads.peek(bytes, 1).isEmpty() ? named : Codec.ofContent(bytes);
  }

  private static Charset charsetOf(String head, Charset declared) {
    if (head.equals("\u00ff\u00fe\0\0")) {
      return Charset.forName("UTF-32LE");
    }
    if (head.equals("\0\0\u00fe\u00ff")) {
      return Charset.forName("UTF-32BE");
    }
    if (head.startsWith("\u00ff\u00fe")) {
      return StandardCharsets.UTF_16LE;
    }
    if (head.startsWith("\u00fe\u00ff")) {
      return StandardCharsets.UTF_16BE;
    }
    return head.startsWith("\u00ef\u00bb\u00bf") ? UTF_8 : declared;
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

  private SplitText lookBack(Split part) throws IOException {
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
