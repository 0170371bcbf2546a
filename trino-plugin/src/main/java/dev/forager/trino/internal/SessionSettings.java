package dev.forager.trino.internal;

import dev.forager.core.internal.property.Settings;
import dev.forager.json.internal.engine.QuerySettings;
import io.trino.spi.connector.ConnectorSession;
import io.trino.spi.session.PropertyMetadata;
import java.util.List;
import java.util.Objects;

/** The session's say about bad rows. Trino allows no dots in these names. */
final class SessionSettings {
  private static final String SKIPPING = "bad_row_skipping";
  private static final String EXAMPLES = "bad_row_skipping_debug_num";

  static final List<PropertyMetadata<?>> PROPERTIES =
      List.of(
          PropertyMetadata.stringProperty(
              SKIPPING,
              "on or off: whether JSON tables skip bad rows, unless they are rigid",
              null,
              false),
          PropertyMetadata.integerProperty(
              EXAMPLES, "How many skipped rows of each split to log", 0, false));

  private SessionSettings() {}

  static QuerySettings of(ConnectorSession session) {
    return new QuerySettings(
        session.getProperty(SKIPPING, String.class),
        session.getProperty(EXAMPLES, Integer.class).toString(),
        System.getProperty(Settings.SHOW_TEXT.name(), "true").trim().equalsIgnoreCase("true"));
  }

  static boolean turnsSkippingOn(ConnectorSession session) {
    return Objects.toString(session.getProperty(SKIPPING, String.class))
        .trim()
        .equalsIgnoreCase("on");
  }
}
