package dev.forager.core.internal.codec;

import io.airlift.compress.deflate.JdkDeflateHadoopStreams;
import io.airlift.compress.lz4.Lz4Decompressor;
import io.airlift.compress.lz4.Lz4HadoopStreams;
import io.airlift.compress.lzo.LzoDecompressor;
import io.airlift.compress.lzo.LzoHadoopStreams;
import io.airlift.compress.lzo.LzopHadoopStreams;
import io.airlift.compress.snappy.SnappyDecompressor;
import io.airlift.compress.snappy.SnappyHadoopStreams;
import io.airlift.compress.zstd.ZstdOutputStream;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;

/**
 * The compression formats that are written as well as read, all in pure Java. A reader throws where
 * its stream is cut or corrupt.
 */
public enum Codec {
  DEFLATE(".deflate", "org.apache.hadoop.io.compress.DeflateCodec"),
  GZIP(".gz", "org.apache.hadoop.io.compress.GzipCodec"),
  BZIP2(".bz2", "org.apache.hadoop.io.compress.BZip2Codec"),
  SNAPPY(".snappy", "org.apache.hadoop.io.compress.SnappyCodec"),
  SNAPPY_RAW(".snappy_raw", "com.aliyun.odps.io.compress.SnappyRawCodec"),
  LZ4(".lz4", "org.apache.hadoop.io.compress.Lz4Codec"),
  LZO(".lzo_deflate", "com.hadoop.compression.lzo.LzoCodec"),
  LZOP(".lzo", "com.hadoop.compression.lzo.LzopCodec"),
  ZSTANDARD(".zst", "org.apache.hadoop.io.compress.ZStandardCodec");

  private static final int BUFFER_BYTES = 64 << 10;
  private static final String HADOOP_DEFAULT = "org.apache.hadoop.io.compress.DefaultCodec";

  private final String ending;
  private final String className;

  Codec(String ending, String className) {
    this.ending = ending;
    this.className = className;
  }

  /** What a file's name ends with, dot included. */
  public String ending() {
    return ending;
  }

  /** The name by which Hadoop and MaxCompute know the format. The class need not exist. */
  public String className() {
    return className;
  }

  public static Optional<Codec> ofClassName(String name) {
    return name.equals(HADOOP_DEFAULT)
        ? Optional.of(DEFLATE)
        : Arrays.stream(values()).filter(codec -> codec.className.equals(name)).findFirst();
  }

  public static Optional<Codec> ofFileName(String name) {
    String lowerCase = name.toLowerCase(Locale.ROOT);
    return Arrays.stream(values()).filter(codec -> lowerCase.endsWith(codec.ending)).findFirst();
  }

  public InputStream decompress(InputStream compressed) throws IOException {
    BufferedInputStream in = new BufferedInputStream(compressed, BUFFER_BYTES);
    switch (this) {
      case DEFLATE:
        // The buffer spares this reader a read of no bytes, from which it never returns.
        return new BufferedInputStream(new JdkDeflateHadoopStreams().createInputStream(in));
      // The JDK's own reader takes a damaged later member for the end of the file.
      case GZIP:
        return GzipCompressorInputStream.builder()
            .setInputStream(in)
            .setDecompressConcatenated(true)
            .get();
      case BZIP2:
        return new BZip2CompressorInputStream(in, true);
      case SNAPPY:
        return new HadoopBlockInputStream(in, new SnappyDecompressor());
      case SNAPPY_RAW:
        return new RawSnappyInputStream(in);
      case LZ4:
        return new HadoopBlockInputStream(in, new Lz4Decompressor());
      case LZO:
        return new HadoopBlockInputStream(in, new LzoDecompressor());
      case LZOP:
        return new LzopInputStream(in);
      case ZSTANDARD:
        return new ZstandardInputStream(in);
    }
    throw new AssertionError(this);
  }

  public OutputStream compress(OutputStream out) throws IOException {
    switch (this) {
      case DEFLATE:
        return new DeflaterOutputStream(new BufferedOutputStream(out, BUFFER_BYTES));
      case GZIP:
        return new GZIPOutputStream(out, BUFFER_BYTES);
      case BZIP2:
        return new BZip2CompressorOutputStream(new BufferedOutputStream(out, BUFFER_BYTES));
      case SNAPPY:
        return new SnappyHadoopStreams().createOutputStream(out);
      case SNAPPY_RAW:
        return new RawSnappyOutputStream(out);
      case LZ4:
        return new Lz4HadoopStreams().createOutputStream(out);
      case LZO:
        return new LzoHadoopStreams().createOutputStream(out);
      case LZOP:
        return new LzopHadoopStreams().createOutputStream(out);
      case ZSTANDARD:
        return new ZstdOutputStream(out);
    }
    throw new AssertionError(this);
  }
}
