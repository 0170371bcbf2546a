package dev.forager.common.internal.serde;

import dev.forager.common.internal.hive.HiveVersion;
import dev.forager.core.internal.property.JsonProperties;
import dev.forager.core.internal.property.TableProperties;
import java.util.Arrays;
import java.util.Properties;

/**
 * Hive 3.1 skips headers and footers itself, by dropping what any reader gives it: rows, or whole
 * batches. Its own copy of a table's properties gets other names for them, so that it drops
 * nothing.
 */
public final class SkippedLines {
  private SkippedLines() {}

  /** For a table whose InputFormat skips the lines. */
  public static void hideFromHive(Properties table) {
    if (!HiveVersion.V3_1.isRunning()) {
      return;
    }
    for (String name :
        Arrays.asList(JsonProperties.HEADER_LINES.name(), JsonProperties.FOOTER_LINES.name())) {
      if (table.getProperty(name) != null) {
        table.setProperty(TableProperties.HIDDEN + name, table.getProperty(name));
        table.remove(name);
      }
    }
  }
}
