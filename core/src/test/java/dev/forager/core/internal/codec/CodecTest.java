package dev.forager.core.internal.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.github.luben.zstd.ZstdInputStream;
import com.github.luben.zstd.ZstdOutputStream;
import io.airlift.compress.lzo.LzoCodec;
import io.airlift.compress.lzo.LzopCodec;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.util.ReflectionUtils;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;
import org.junit.runners.Parameterized.Parameters;
import org.xerial.snappy.Snappy;

/** Each codec against a second implementation, and against damage. */
@RunWith(Parameterized.class)
public class CodecTest {
  private final Codec codec;

  public CodecTest(Codec codec) {
    this.codec = codec;
  }

  @Parameters(name = "{0}")
  public static List<Codec> codecs() {
    return List.of(Codec.values());
  }

  static byte[] sample(int bytes) {
    Random random = new Random(bytes);
    byte[] text = new byte[bytes];
    for (int i = 0; i < bytes; i++) {
      text[i] = i > 40 && random.nextInt(9) > 0 ? text[i - 37] : (byte) random.nextInt();
    }
    return text;
  }

  static byte[] compress(Codec codec, byte[] text) throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try (OutputStream out = codec.compress(file)) {
      out.write(text);
    }
    return file.toByteArray();
  }

  private byte[] decompress(byte[] file) throws IOException {
    try (InputStream in = codec.decompress(new ByteArrayInputStream(file))) {
      return in.readAllBytes();
    }
  }

  @Test
  public void agreesWithASecondImplementation() throws Exception {
    for (int size : new int[] {0, 1, 1000, 1_200_000}) {
      byte[] text = sample(size);
      assertThat(decompress(compress(codec, text))).isEqualTo(text);
      assertThat(decompressElsewhere(compress(codec, text))).isEqualTo(text);
      assertThat(decompress(compressElsewhere(text))).isEqualTo(text);
    }
  }

  @Test
  public void noCutGoesUnnoticed() throws IOException {
    byte[] file = compress(codec, sample(600));
    for (int length = 1; length < file.length; length++) {
      byte[] cut = Arrays.copyOf(file, length);
      assertThatThrownBy(() -> decompress(cut))
          .as("cut to %d of %d bytes", length, file.length)
          .isInstanceOf(Exception.class);
    }
  }

  @Test
  public void bytesAfterTheEndAreNotIgnored() throws IOException {
    byte[] file = compress(codec, sample(600));
    for (int extra : new int[] {1, 3, 20}) {
      byte[] longer = Arrays.copyOf(file, file.length + extra);
      Arrays.fill(longer, file.length, longer.length, (byte) 'x');
      assertThatThrownBy(() -> decompress(longer))
          .as("%d more bytes", extra)
          .isInstanceOf(Exception.class);
    }
  }

  private byte[] compressElsewhere(byte[] text) throws Exception {
    if (codec == Codec.SNAPPY_RAW) {
      return Snappy.compress(text);
    }
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try (OutputStream out =
        codec == Codec.ZSTANDARD
            ? new ZstdOutputStream(file)
            : hadoopCodec().createOutputStream(file)) {
      out.write(text);
    }
    return file.toByteArray();
  }

  private byte[] decompressElsewhere(byte[] file) throws Exception {
    if (codec == Codec.SNAPPY_RAW) {
      return Snappy.uncompress(file);
    }
    InputStream bytes = new ByteArrayInputStream(file);
    try (InputStream in =
        codec == Codec.ZSTANDARD
            ? new ZstdInputStream(bytes)
            : hadoopCodec().createInputStream(bytes)) {
      return in.readAllBytes();
    }
  }

  /** Hadoop's LZO is native and under the GPL, so aircompressor's own streams stand in for it. */
  private CompressionCodec hadoopCodec() throws ClassNotFoundException {
    Class<? extends CompressionCodec> type =
        switch (codec) {
          case LZO -> LzoCodec.class;
          case LZOP -> LzopCodec.class;
          default -> Class.forName(codec.className()).asSubclass(CompressionCodec.class);
        };
    return ReflectionUtils.newInstance(type, new Configuration());
  }
}
