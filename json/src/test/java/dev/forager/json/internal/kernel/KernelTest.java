package dev.forager.json.internal.kernel;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import org.junit.Test;

public class KernelTest {
  private static final List<Kernel> KERNELS = List.of(new WordKernel(), new VectorKernel());

  private final Random random = new Random(20_250_521);

  @Test
  public void choosesVectorsWhereTheirModuleIsOn() {
    assertThat(Kernel.FASTEST).isInstanceOf(VectorKernel.class);
  }

  @Test
  public void findsWhatAPlainSearchFinds() {
    for (int example = 0; example < 5000; example++) {
      String text = text(random.nextInt(300));
      String word = text(1 + random.nextInt(random.nextBoolean() ? 4 : 32));
      int at = random.nextInt(text.length() + 1);
      text = text.substring(0, at) + word + text.substring(at);
      int to = random.nextInt(text.length() + 1);
      int from = random.nextInt(to + 1);
      int expected = text.substring(0, to).indexOf(word, from);
      byte[] bytes = Arrays.copyOf(text.getBytes(ISO_8859_1), to + Long.BYTES);
      for (Kernel kernel : KERNELS) {
        assertThat(kernel.find(new Needle(word.getBytes(ISO_8859_1)), bytes, from, to))
            .as("%s in %s from %d to %d by %s", word, text, from, to, kernel)
            .isEqualTo(expected < 0 ? to : expected);
      }
    }
  }

  @Test
  public void marksQuotesBackslashesAndControlCharacters() {
    for (int length = 0; length < 600; length++) {
      byte[] bytes = new byte[length + Long.BYTES];
      random.nextBytes(bytes);
      BitSet expected = new BitSet();
      for (int at = 0; at < length; at++) {
        expected.set(at, bytes[at] == '"' || bytes[at] == '\\' || (bytes[at] & 0xFF) < ' ');
      }
      for (Kernel kernel : KERNELS) {
        byte[] bits = new byte[length / Byte.SIZE + Long.BYTES];
        random.nextBytes(bits);
        kernel.markSpecials(bytes, length, bits);
        assertThat(BitSet.valueOf(bits).get(0, length)).as("%s", kernel).isEqualTo(expected);
      }
    }
  }

  private String text(int length) {
    StringBuilder text = new StringBuilder();
    random.ints(length, 0, 5).forEach(letter -> text.append("ab\0\1é".charAt(letter)));
    return text.toString();
  }
}
