package dev.forager.core.internal.codec;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.junit.Test;

/** Splits of a bzip2 file add up to the file, and notice damage between its blocks. */
public class Bzip2SplitTest {
  private static byte[] readSplits(byte[] file, int splitBytes) throws IOException {
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    for (int start = 0; start < file.length; start += splitBytes) {
      try (Bzip2SplitInputStream in =
          new Bzip2SplitInputStream(
              new ByteArrayInputStream(file, start, file.length - start),
              start,
              start + splitBytes)) {
        ByteArrayOutputStream own = new ByteArrayOutputStream();
        for (int next; in.splitLength() == Long.MAX_VALUE && (next = in.read()) >= 0; ) {
          own.write(next);
        }
        text.write(own.toByteArray(), 0, (int) in.splitLength());
      }
    }
    return text.toByteArray();
  }

  @Test
  public void blocksThatStartAtAnyBit() throws IOException {
    byte[] text = CodecTest.sample(950_000);
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try (OutputStream out = new BZip2CompressorOutputStream(file, 1)) {
      out.write(text);
    }
    for (int splitBytes : new int[] {20_011, 100_000, file.size()}) {
      assertThat(readSplits(file.toByteArray(), splitBytes)).isEqualTo(text);
    }
  }

  @Test
  public void noCutOrDamagedByteLosesTextSilently() throws IOException {
    byte[] one = CodecTest.compress(Codec.BZIP2, "some text\n".getBytes(UTF_8));
    byte[] file = ByteBuffer.allocate(2 * one.length).put(one).put(one).array();
    for (int at = 1; at < file.length; at++) {
      byte[] cut = Arrays.copyOf(file, at);
      if (at != one.length) {
        assertThatThrownBy(() -> readSplits(cut, 17))
            .as("cut at %d", at)
            .isInstanceOf(IOException.class);
      }
      byte[] damaged = file.clone();
      damaged[at] ^= 0x10;
      assertThat(textOrFailure(damaged))
          .as("damage at %d", at)
          .isIn("some text\nsome text\n", "failure");
    }
  }

  private static String textOrFailure(byte[] file) {
    try {
      return new String(readSplits(file, 17), UTF_8);
    } catch (IOException e) {
      return "failure";
    }
  }
}
