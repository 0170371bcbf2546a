package dev.forager.json.internal.kernel;

import dev.forager.core.internal.bytes.ByteWords;
import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/** Works on a processor's whole vector at a time, through {@code jdk.incubator.vector}. */
final class VectorKernel implements Kernel {
  private static final VectorSpecies<Byte> SPECIES =
      ByteVector.SPECIES_PREFERRED.length() > Long.SIZE
          ? ByteVector.SPECIES_512
          : ByteVector.SPECIES_PREFERRED;
  private static final int LANES = SPECIES.length();
  private static final WordKernel WORDS = new WordKernel();

  /** An older JVM turns a mask into bits one lane at a time. */
  private static final boolean HAS_QUICK_MASKS = Runtime.version().feature() >= 21;

  VectorKernel() {
    // Without the optimizing compiler or the instructions, each vector is an object on the heap.
    if (LANES < 16
        || System.getProperty("java.vm.info", "").matches(".*(interpreted|emulated-client).*")) {
      throw new UnsupportedOperationException("This JVM has no vector instructions");
    }
  }

  @Override
  public int find(Needle needle, byte[] bytes, int from, int to) {
    int step = LANES + needle.length - 1;
    int at = from;
    for (; (at = findLikelyVector(needle, bytes, at, to - step)) <= to - step; at += LANES) {
      int found = WORDS.find(needle, bytes, at, at + step);
      if (found < at + step) {
        return found;
      }
    }
    return WORDS.find(needle, bytes, at, to);
  }

  /** A loop of its own, since a call in it would make the compiler spill the vectors. */
  private static int findLikelyVector(Needle needle, byte[] bytes, int from, int last) {
    ByteVector firsts = ByteVector.broadcast(SPECIES, needle.first);
    ByteVector lasts = ByteVector.broadcast(SPECIES, needle.last);
    int reach = needle.length - 1;
    int at = from;
    while (at <= last
        && !ByteVector.fromArray(SPECIES, bytes, at)
            .eq(firsts)
            .and(ByteVector.fromArray(SPECIES, bytes, at + reach).eq(lasts))
            .anyTrue()) {
      at += LANES;
    }
    return at;
  }

  @Override
  public void markSpecials(byte[] bytes, int to, byte[] bits) {
    int at = 0;
    for (; at <= to - LANES; at += LANES) {
      ByteVector text = ByteVector.fromArray(SPECIES, bytes, at);
      // Flipping bit 1 moves the quote to just above the control characters, and the high bit makes
      // them the lowest.
      VectorMask<Byte> quotesAndControls =
          text.lanewise(VectorOperators.XOR, (byte) 0x82).lt((byte) 0xA1);
      ByteWords.put(bits, at >>> 3, quotesAndControls.or(text.eq((byte) '\\')).toLong());
    }
    WORDS.markSpecials(bytes, at, to, bits);
  }

  @Override
  public boolean marksQuickly() {
    return HAS_QUICK_MASKS;
  }
}
