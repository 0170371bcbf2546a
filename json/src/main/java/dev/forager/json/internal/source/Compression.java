package dev.forager.json.internal.source;

import dev.forager.core.internal.codec.Codec;
import dev.forager.core.internal.codec.LzopInputStream;
import io.airlift.compress.snappy.SnappyFramedInputStream;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.compress.compressors.deflate.DeflateCompressorInputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.compress.compressors.lz4.FramedLZ4CompressorInputStream;
import org.apache.commons.compress.compressors.snappy.FramedSnappyCompressorInputStream;
import org.apache.commons.compress.compressors.xz.XZUtils;
import org.apache.commons.compress.compressors.z.ZCompressorInputStream;
import org.apache.commons.compress.compressors.zstandard.ZstdUtils;
import org.tukaani.xz.LZMAInputStream;
import org.tukaani.xz.XZInputStream;

/**
 * The compression formats that are read, and how each is known. The signatures are those of Commons
 * Compress, but longer where text could start with them.
 */
enum Compression {
  GZIP(Codec.GZIP),
  BZIP2(Codec.BZIP2),
  ZSTANDARD(Codec.ZSTANDARD),
  LZOP(Codec.LZOP),
  DEFLATE(Codec.DEFLATE),
  SNAPPY(Codec.SNAPPY),
  SNAPPY_RAW(Codec.SNAPPY_RAW),
  LZ4(Codec.LZ4),
  LZO(Codec.LZO),
  FRAMED_SNAPPY(null),
  FRAMED_LZ4(null),
  XZ(null),
  LZMA(null),
  UNIX_COMPRESS(null);

  private static final int BUFFER_BYTES = 64 << 10;

  /** A header says how much to allocate. The highest presets of xz need a quarter of this. */
  private static final int MEMORY_LIMIT_KIB = 260 << 10;

  private static final Pattern BZIP2_START = Pattern.compile("BZh[1-9](1AY&SY|\\x17rE8P\\x90)");

  /** The usual parameters, a dictionary's size, and a length that is unknown or possible. */
  private static final Pattern LZMA_START =
      Pattern.compile("(?s)]\\x00\\x00..(\\xFF{8}|.{5}\\x00{3})\\x00");

  /** Null for a format that is only read. */
  private final Codec codec;

  Compression(Codec codec) {
    this.codec = codec;
  }

  /** Empty for plain text. */
  static Optional<Compression> of(String fileName, FileHead head) {
    Optional<Compression> named =
        Codec.ofFileName(fileName).filter(any -> !head.isEmpty()).map(Compression::of);
    Optional<Compression> found =
        Arrays.stream(values()).filter(format -> format.starts(head)).findFirst();
    if (named.isPresent() && named.get().isHadoops()) {
      // Raw Snappy starts with any length, which may be one of the two shortest signatures.
      return Optional.of(
          found.filter(format -> format != DEFLATE && format != LZMA).orElse(named.get()));
    }
    return found.isPresent() ? found : named.filter(any -> !head.opensAsJson());
  }

  private static Compression of(Codec codec) {
    return Arrays.stream(values()).filter(format -> format.codec == codec).findFirst().get();
  }

  private boolean isHadoops() {
    return Arrays.asList(DEFLATE, SNAPPY, SNAPPY_RAW, LZ4, LZO).contains(this);
  }

  private boolean starts(FileHead head) {
    switch (this) {
      case GZIP:
        return head.has(GzipCompressorInputStream::matches);
      case BZIP2:
        return head.startsWith(BZIP2_START);
      case ZSTANDARD:
        return head.has(ZstdUtils::matches);
      case LZOP:
        return head.has(LzopInputStream::matches);
      case DEFLATE:
        return head.has(DeflateCompressorInputStream::matches) && head.inflates();
      case FRAMED_SNAPPY:
        return head.has(FramedSnappyCompressorInputStream::matches);
      case FRAMED_LZ4:
        return head.has(FramedLZ4CompressorInputStream::matches);
      case XZ:
        return head.has(XZUtils::matches);
      case LZMA:
        return head.startsWith(LZMA_START);
      case UNIX_COMPRESS:
        return head.has(ZCompressorInputStream::matches);
      default:
        return false;
    }
  }

  InputStream decompress(InputStream compressed) throws IOException {
    if (codec != null) {
      return codec.decompress(compressed);
    }
    BufferedInputStream in = new BufferedInputStream(compressed, BUFFER_BYTES);
    switch (this) {
      case FRAMED_SNAPPY:
        return new SnappyFramedInputStream(in);
      case FRAMED_LZ4:
        return new FramedLZ4CompressorInputStream(in, true);
      case XZ:
        return new XZInputStream(in, MEMORY_LIMIT_KIB);
      case LZMA:
        return new JoinedStreams(in, member -> new LZMAInputStream(member, MEMORY_LIMIT_KIB));
      case UNIX_COMPRESS:
        return new ZCompressorInputStream(in, MEMORY_LIMIT_KIB);
      default:
        throw new AssertionError(this);
    }
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
