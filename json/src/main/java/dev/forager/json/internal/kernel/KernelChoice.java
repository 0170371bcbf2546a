package dev.forager.json.internal.kernel;

/**
 * Loads the vector kernel by its name, since neither Java 8 nor a JVM without its module could link
 * it.
 */
final class KernelChoice {
  private KernelChoice() {}

  static Kernel fastest() {
    try {
      return Class.forName("dev.forager.json.internal.kernel.VectorKernel")
          .asSubclass(Kernel.class)
          .getDeclaredConstructor()
          .newInstance();
    } catch (ReflectiveOperationException | LinkageError noVectors) {
      return new WordKernel();
    }
  }
}
