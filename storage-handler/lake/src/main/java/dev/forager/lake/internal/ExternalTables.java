package dev.forager.lake.internal;

import dev.forager.core.internal.InvalidTableException;
import dev.forager.core.internal.property.LakeProperties;
import dev.forager.core.internal.property.TableProperties;

/** Refuses the definitions under which Hive would delete a lake table's files, or misread them. */
public final class ExternalTables {
  private static final String PURGE = "external.table.purge";

  private ExternalTables() {}

  /** What DROP does to another engine's table is for that engine to say. */
  public static void checkKeepsFiles(TableProperties table, String format) {
    if (!LakeProperties.SERVED.get(table) && (!table.isTrue("EXTERNAL") || table.isTrue(PURGE))) {
      throw new InvalidTableException(
          "A "
              + format
              + " table must be EXTERNAL, without "
              + PURGE
              + "=true, or DROP TABLE would delete its files");
    }
  }

  public static void checkNotClustered(TableProperties table, String format) {
    if (table.number("bucket_count", Long.MIN_VALUE, Long.MAX_VALUE).orElse(0L) > 0) {
      throw new InvalidTableException(
          "CLUSTERED BY is not supported on a "
              + format
              + " table: "
              + format
              + " decides which file holds a row");
    }
  }
}
