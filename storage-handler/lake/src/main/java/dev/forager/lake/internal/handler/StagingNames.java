package dev.forager.lake.internal.handler;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The names of staging folders, which tell when their statement began. No server can know whether
 * another's is still running, and object stores keep no times for folders.
 */
final class StagingNames {
  private static final String PREFIX = ".hive-staging_forager_";
  private static final Pattern NAME =
      Pattern.compile(Pattern.quote(PREFIX) + "(\\d{1,12})_[-0-9a-f]{36}");
  private static final Duration LONGEST_INSERT = Duration.ofDays(7);

  /** A day more, for the commit and for clocks that disagree. */
  private static final Duration ABANDONED_AFTER = LONGEST_INSERT.plusDays(1);

  private StagingNames() {}

  static String next(Instant now) {
    return PREFIX + now.getEpochSecond() + "_" + UUID.randomUUID();
  }

  static boolean isOne(String name) {
    return NAME.matcher(name).matches();
  }

  static boolean isAbandoned(String name, Instant now) {
    return beganBefore(name, now.minus(ABANDONED_AFTER));
  }

  static void checkNotExpired(String name, Instant now) throws IOException {
    if (beganBefore(name, now.minus(LONGEST_INSERT))) {
      throw new IOException(
          "The INSERT has run for more than "
              + LONGEST_INSERT.toDays()
              + " days, so another may have deleted its files. Nothing was committed");
    }
  }

  private static boolean beganBefore(String name, Instant limit) {
    Matcher parts = NAME.matcher(name);
    return parts.matches() && Long.parseLong(parts.group(1)) < limit.getEpochSecond();
  }
}
