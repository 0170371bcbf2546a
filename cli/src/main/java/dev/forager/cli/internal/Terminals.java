package dev.forager.cli.internal;

/** Which streams are terminals. The JDK cannot tell them apart, so the start script says. */
final class Terminals {
  static final String ERASE_LINE = "\r\033[K";

  private Terminals() {}

  static boolean standardInput() {
    return Boolean.getBoolean("forager.terminal.0");
  }

  static boolean outputIsFile() {
    return Boolean.getBoolean("forager.file.1");
  }

  static boolean standardError() {
    return Boolean.getBoolean("forager.terminal.2");
  }
}
