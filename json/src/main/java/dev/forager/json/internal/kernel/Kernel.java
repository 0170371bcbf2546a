package dev.forager.json.internal.kernel;

/** The loops that gain from vector instructions. */
public interface Kernel {
  Kernel FASTEST = KernelChoice.fastest();

  /**
   * Where a needle first lies wholly within a range, or {@code to}. A word must follow the range.
   */
  int find(Needle needle, byte[] bytes, int from, int to);

  /**
   * Sets a bit for each quote, backslash and control character before {@code to}, and clears it for
   * any other byte there. The first byte's is the lowest. A word must follow {@code to} in both
   * arrays.
   */
  void markSpecials(byte[] bytes, int to, byte[] bits);

  /** Whether that takes less time than it saves in finding them. */
  boolean marksQuickly();
}
