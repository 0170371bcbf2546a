package dev.forager.cli.internal;

/**
 * Switches on the JDK's vector module in a running JVM. {@code --add-modules} would make each
 * command start with a warning that the module is incubating.
 */
final class VectorModule {
  private VectorModule() {}

  static void load() {
    try {
      Class.forName("jdk.internal.module.Modules")
          .getMethod("loadModule", String.class)
          .invoke(null, "jdk.incubator.vector");
    } catch (ReflectiveOperationException absent) {
      // JSON is then read without it, to the same rows.
    }
  }
}
