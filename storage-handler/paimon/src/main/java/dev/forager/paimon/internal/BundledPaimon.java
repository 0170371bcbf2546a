package dev.forager.paimon.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.reflect.Field;
import java.util.Scanner;
import org.apache.paimon.Snapshot;

/** What the bundled library says of itself. */
final class BundledPaimon {
  static final String NAME = "the bundled Paimon " + version();
  static final int SNAPSHOT_VERSION = snapshotVersion();

  private BundledPaimon() {}

  private static String version() {
    try (Scanner text =
        new Scanner(
            Snapshot.class.getResourceAsStream("/META-INF/paimon-core.full-version"),
            UTF_8.name())) {
      return text.findInLine("\\d+(\\.\\d+)+");
    }
  }

  private static int snapshotVersion() {
    try {
      Field current = Snapshot.class.getDeclaredField("CURRENT_VERSION");
      current.setAccessible(true);
      return current.getInt(null);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }
}
