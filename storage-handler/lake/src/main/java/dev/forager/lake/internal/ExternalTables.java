package dev.forager.lake.internal;

import dev.forager.common.internal.InvalidTableException;
import dev.forager.common.internal.TableProperties;

/** Refuses the definitions under which Hive would delete a lake table's files, or misread them. */
public final class ExternalTables {
  private static final String PURGE = "external.table.purge";

  private ExternalTables() {}

  public static void checkKeepsFiles(TableProperties table, String format) {
    if (!isTrue(table, "EXTERNAL") || isTrue(table, PURGE)) {
      throw new InvalidTableException(
          "A "
              + format
              + " table must be EXTERNAL, without "
              + PURGE
              + "=true, or DROP TABLE would delete its files");
    }
  }

  public static void checkNotClustered(TableProperties table, String format) {
    if (table.number("bucket_count", Long.MIN_VALUE, Long.MAX_VALUE, 0) > 0) {
      throw new InvalidTableException(
          "CLUSTERED BY is not supported on a "
              + format
              + " table: "
              + format
              + " decides which file holds a row");
    }
  }

  private static boolean isTrue(TableProperties table, String name) {
    return Boolean.parseBoolean(table.text(name).orElse(""));
  }
}
