package dev.forager.json.internal.source;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Collections.singletonList;
import static org.apache.commons.io.ByteOrderMark.UTF_16BE;
import static org.apache.commons.io.ByteOrderMark.UTF_16LE;
import static org.apache.commons.io.ByteOrderMark.UTF_32BE;
import static org.apache.commons.io.ByteOrderMark.UTF_32LE;

import dev.forager.core.internal.codec.StreamHead;
import dev.forager.json.internal.engine.FileRange;
import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.BoundedInputStream;

/** The text of a file as UTF-8, from the start of a split on past its end. */
public final class SplitText implements Closeable {
  /** Two layers are common. There is a limit since a gzip file can be made to hold itself. */
  private static final int MAX_LAYERS = 4;

  private final FileRange split;
  private final BoundedInputStream stored;

  /** From the outermost in. */
  private final List<Compression> layers = new ArrayList<>();

  private final Charset charset;
  private final InputStream text;
  private DecompressedStream outermost;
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
    BufferedInputStream bytes = FileHead.buffer(stored);
    Optional<Compression> layer =
        start != null ? start.layers.stream().findFirst() : recognise(split.file(), bytes);
    while (layer.isPresent()) {
      bytes = FileHead.buffer(takeOff(layer.get(), bytes));
      layer = start != null ? Optional.empty() : recognise("", bytes);
    }
    charset = start != null ? declared : charsetOf(bytes, declared);
    text = charset.equals(UTF_8) ? bytes : new Transcoder(bytes, charset);
  }

  private static Optional<Compression> recognise(String name, BufferedInputStream bytes)
      throws IOException {
    FileHead head = new FileHead(bytes);
    ForeignFormat.refuse(head);
    return Compression.of(name, head);
  }

  private InputStream takeOff(Compression layer, InputStream bytes) throws IOException {
    layers.add(layer);
    if (layers.size() > MAX_LAYERS) {
      throw new IOException("it is compressed more than " + MAX_LAYERS + " times over");
    }
    if (layers.size() > 1) {
      return new DecompressedStream(layer, bytes);
    }
    outermost = new DecompressedStream(layer, bytes, split);
    return outermost;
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
    return charset.equals(UTF_8)
        && (layers.isEmpty() || layers.equals(singletonList(Compression.BZIP2)));
  }

  /** The offset in {@link #stream} where the split ends; until that is known, the largest long. */
  public long splitLength() {
    return layers.isEmpty() ? split.end() - split.start() : outermost.splitLength();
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
    if (layers.isEmpty() || split.start() == 0) {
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
