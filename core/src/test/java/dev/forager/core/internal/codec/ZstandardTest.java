package dev.forager.core.internal.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdOutputStream;
import com.google.common.primitives.Bytes;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Random;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import org.junit.Test;

/** What the reference library writes beyond aircompressor's own reach. */
public class ZstandardTest {
  private static final byte[] SKIPPABLE = {0x5E, 0x2A, 0x4D, 0x18, 3, 0, 0, 0, 'a', 'b', 'c'};

  private static InputStream open(byte[] file) throws IOException {
    return Codec.ZSTANDARD.decompress(new ByteArrayInputStream(file));
  }

  private static byte[] repeated(byte[] piece, int times, int windowLog) throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try (OutputStream out =
        new ZstdOutputStream(file, 1).setLong(27).setWindowLog(windowLog).setChecksum(true)) {
      for (int i = 0; i < times; i++) {
        out.write(piece);
      }
    }
    return file.toByteArray();
  }

  private static byte[] noise(int bytes) {
    byte[] noise = new byte[bytes];
    new Random(1).nextBytes(noise);
    return noise;
  }

  @Test
  public void skippableFramesMayStandAnywhere() throws IOException {
    byte[] text = CodecTest.sample(1000);
    byte[] frame = Zstd.compress(text);
    assertThat(open(Bytes.concat(SKIPPABLE, frame, SKIPPABLE, SKIPPABLE, frame, SKIPPABLE)))
        .hasBinaryContent(Bytes.concat(text, text));
    assertThat(open(SKIPPABLE).read()).isEqualTo(-1);
    assertThatThrownBy(() -> open(Bytes.concat(frame, Arrays.copyOf(SKIPPABLE, 10))).readAllBytes())
        .hasMessageContaining("skip");
  }

  /** The library alone would copy the window for each of 2,500 blocks. */
  @Test(timeout = 20_000)
  public void aLongWindowIsReadAtAnOrdinarySpeed() throws IOException {
    byte[] piece = noise(40 << 20);
    byte[] file = repeated(piece, 8, 27);
    assertThat(file.length).isLessThan(2 * piece.length);
    CRC32 expected = new CRC32();
    for (int i = 0; i < 8; i++) {
      expected.update(piece);
    }
    try (CheckedInputStream in = new CheckedInputStream(open(file), new CRC32())) {
      assertThat(in.transferTo(OutputStream.nullOutputStream())).isEqualTo(8L * piece.length);
      assertThat(in.getChecksum().getValue()).isEqualTo(expected.getValue());
    }
  }

  @Test
  public void aWiderWindowFailsOnlyWhereItIsUsed() throws IOException {
    byte[] text = CodecTest.sample(300_000);
    assertThat(open(repeated(text, 2, 30)).readAllBytes()).isEqualTo(Bytes.concat(text, text));

    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try (OutputStream out = new ZstdOutputStream(file, 1).setLong(27).setWindowLog(28)) {
      out.write(noise(1 << 20));
      byte[] zeros = new byte[1 << 20];
      for (int i = 0; i < 140; i++) {
        out.write(zeros);
      }
      out.write(noise(1 << 20));
    }
    assertThatThrownBy(() -> open(file.toByteArray()).transferTo(OutputStream.nullOutputStream()))
        .hasMessageContaining("--long=27");
  }
}
