package dev.forager.paimon.internal;

import dev.forager.common.internal.InvalidTableException;
import dev.forager.common.internal.TableProperties;
import dev.forager.lake.internal.Definition;
import dev.forager.lake.internal.Failures;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.common.type.TimestampTZUtil;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.paimon.options.Options;
import org.apache.paimon.table.FileStoreTable;

/**
 * The earlier state that a table's {@code scan.*} property or a session's {@code paimon.scan.*}
 * asks for.
 */
final class TimeTravel {
  private static final String SESSION = "paimon.";
  private static final String SNAPSHOT = "scan.snapshot-id";
  private static final String TIME = "scan.timestamp";
  private static final String MILLIS = "scan.timestamp-millis";
  private static final String WATERMARK = "scan.watermark";
  private static final List<String> NAMES =
      Arrays.asList(SNAPSHOT, "scan.tag-name", TIME, MILLIS, WATERMARK, "scan.version");

  private final Map<String, String> options;

  /** The session's choice replaces the table's. */
  TimeTravel(Definition table, Configuration session) {
    Map<String, String> set = new HashMap<>();
    session
        .getValByRegex("^paimon\\.scan\\.")
        .forEach((name, value) -> set.put(name.substring(SESSION.length()), value));
    // Hive has no way to unset one name that is safe under every authorizer.
    set.values().removeIf(value -> value.isEmpty() || value.equalsIgnoreCase("null"));
    options = parse(set.isEmpty() ? table.properties() : new TableProperties(set), session);
  }

  static Map<String, String> parse(TableProperties properties, Configuration session) {
    TableProperties given = properties.filter(name -> name.startsWith("scan."));
    for (String name : given.names()) {
      if (!NAMES.contains(name)) {
        throw new InvalidTableException(
            "Unknown option " + name + ": expected one of " + String.join(", ", NAMES));
      }
    }
    if (given.names().size() > 1) {
      throw new InvalidTableException(
          "Only one of " + given.names() + " can say which state to read");
    }
    Stream.of(SNAPSHOT, MILLIS, WATERMARK)
        .forEach(name -> given.number(name, 0, Long.MAX_VALUE, 0));
    return given.text(TIME).isPresent()
        ? Collections.singletonMap(MILLIS, Long.toString(millis(given, session)))
        : given.under("");
  }

  /** Paimon would take the zone of whichever JVM plans the scan. */
  private static long millis(TableProperties given, Configuration session) {
    ZoneId zone =
        TimestampTZUtil.parseTimeZone(
            HiveConf.getVar(session, HiveConf.ConfVars.HIVE_LOCAL_TIME_ZONE));
    try {
      return TimestampTZUtil.parse(given.text(TIME).orElse(""), zone)
          .getZonedDateTime()
          .toInstant()
          .toEpochMilli();
    } catch (DateTimeException e) {
      throw given.invalid(
          TIME, "a time such as 2025-01-31 23:59:00, with a zone or in the session's");
    }
  }

  FileStoreTable apply(FileStoreTable latest) {
    if (options.isEmpty()) {
      return latest;
    }
    Options lookup = Options.fromMap(options);
    try {
      // Paimon's copy would pass over a state that it cannot find.
      org.apache.paimon.table.source.snapshot.TimeTravelUtil.tryTravelToSnapshot(
          lookup, latest.snapshotManager(), latest.tagManager());
    } catch (RuntimeException e) {
      throw new InvalidTableException(
          "Cannot read " + latest.location() + " at " + options + ": " + Failures.describe(e));
    }
    return latest.copy(lookup.toMap());
  }
}
