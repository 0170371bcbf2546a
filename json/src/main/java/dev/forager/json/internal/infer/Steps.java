package dev.forager.json.internal.infer;

/** Spells the steps of paths. */
final class Steps {
  private Steps() {}

  static String to(String key) {
    return key.matches("\\w+")
        ? "." + key
        : "[\"" + key.replace("\\", "\\\\").replace("\"", "\\\"") + "\"]";
  }
}
