package dev.forager.output.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import org.junit.Test;

public class WriteBehindTest {
  private static final int MEGABYTE = 1 << 20;

  /** Refuses the one write that would pass its size, and takes any later one. */
  private static final class Disk extends OutputStream {
    final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    final Set<Thread> writers = new HashSet<>();
    private int size;
    boolean closed;

    Disk(int size) {
      this.size = size;
    }

    @Override
    public void write(int value) throws IOException {
      write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] source, int from, int count) throws IOException {
      writers.add(Thread.currentThread());
      if (bytes.size() + count > size) {
        size = Integer.MAX_VALUE;
        throw new IOException("No space left on device");
      }
      bytes.write(source, from, count);
    }

    @Override
    public void close() {
      closed = true;
    }
  }

  @Test
  public void bytesArriveInOrderWhateverTheCalls() throws IOException {
    Random random = new Random(1);
    byte[] text = new byte[20 * MEGABYTE];
    random.nextBytes(text);
    Disk disk = new Disk(text.length);
    try (OutputStream out = new WriteBehind(disk)) {
      for (int at = 0; at < text.length; ) {
        out.write(text[at++]);
        int count = Math.min(text.length - at, random.nextInt(1 << random.nextInt(19)));
        out.write(text, at, count);
        at += count;
        if (random.nextInt(100) == 0) {
          out.flush();
          assertThat(disk.bytes.size()).isEqualTo(at);
        }
      }
    }
    assertThat(disk.bytes.toByteArray()).isEqualTo(text);
    assertThat(disk.writers).hasSizeGreaterThan(1);
  }

  @Test
  public void aSmallFileTakesNoThread() throws IOException {
    Disk disk = new Disk(MEGABYTE);
    try (OutputStream out = new WriteBehind(disk)) {
      out.write(new byte[MEGABYTE]);
    }
    assertThat(disk.writers).containsExactly(Thread.currentThread());
  }

  @Test
  public void aFailureAtAnyBlockIsReportedAndEndsTheFile() {
    byte[] text = new byte[2 * MEGABYTE + 100];
    for (int size = 0; size < text.length; size += 32 << 10) {
      Disk disk = new Disk(size);
      assertThatThrownBy(
              () -> {
                try (OutputStream out = new WriteBehind(disk)) {
                  out.write(text);
                }
              })
          .isInstanceOf(IOException.class)
          .hasMessageContaining("No space left on device");
      assertThat(disk.bytes.size()).isLessThanOrEqualTo(size);
      assertThat(disk.closed).isTrue();
    }
  }

  @Test
  public void anInterruptLosesNeitherBytesNorItself() throws IOException {
    Disk disk = new Disk(3 * MEGABYTE);
    Thread.currentThread().interrupt();
    try (OutputStream out = new WriteBehind(disk)) {
      out.write(new byte[3 * MEGABYTE]);
    } finally {
      assertThat(Thread.interrupted()).isTrue();
    }
    assertThat(disk.bytes.size()).isEqualTo(3 * MEGABYTE);
  }
}
