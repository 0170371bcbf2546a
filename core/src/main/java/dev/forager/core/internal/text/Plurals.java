package dev.forager.core.internal.text;

import java.util.Locale;

/** Numbers of things, in words. */
public final class Plurals {
  private Plurals() {}

  public static String of(long number, String thing) {
    return String.format(Locale.ROOT, "%,d %s%s", number, thing, number == 1 ? "" : "s");
  }
}
