package dev.forager.json.internal.value;

import java.util.stream.LongStream;

/** Those that a long holds. */
public final class PowersOfTen {
  private static final long[] POWERS =
      LongStream.iterate(1, power -> power * 10).limit(19).toArray();

  private PowersOfTen() {}

  public static long of(int exponent) {
    return POWERS[exponent];
  }
}
