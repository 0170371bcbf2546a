package dev.forager.hudi.internal;

import java.util.Arrays;
import java.util.function.Predicate;

/**
 * Hive asks a native table's classes nothing before a write. They can only tell by who calls them.
 */
public final class WriteRefusal {
  public static final String MESSAGE =
      "Hudi tables are read-only in Hive: write them with one of Hudi's own writers";

  private WriteRefusal() {}

  public static void ifCalledFrom(Predicate<StackTraceElement> writer) {
    if (Arrays.stream(new Throwable().getStackTrace()).anyMatch(writer)) {
      throw new UnsupportedOperationException(MESSAGE);
    }
  }
}
