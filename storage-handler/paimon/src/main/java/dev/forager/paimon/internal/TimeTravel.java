package dev.forager.paimon.internal;

import dev.forager.common.internal.scan.AsOf;
import dev.forager.core.internal.InvalidTableException;
import dev.forager.core.internal.property.LakeProperties;
import dev.forager.core.internal.property.Property;
import dev.forager.core.internal.property.PropertyGroup;
import dev.forager.core.internal.property.TableProperties;
import dev.forager.lake.internal.FailureMessages;
import dev.forager.lake.internal.LakeDefinition;
import dev.forager.lake.internal.read.LakeScan;
import java.io.Serializable;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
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
  private static final PropertyGroup STATES = LakeProperties.PAIMON_TIME_TRAVEL;

  private final Map<String, String> options;

  /** The session's choice replaces the table's. */
  TimeTravel(LakeDefinition table, Configuration session) {
    Map<String, String> set = new HashMap<>();
    session
        .getValByRegex("^paimon\\.scan\\.")
        .forEach((name, value) -> set.put(name.substring(SESSION.length()), value));
    // Hive has no way to unset one name that is safe under every authorizer.
    set.values().removeIf(value -> value.isEmpty() || value.equalsIgnoreCase("null"));
    options = parse(set.isEmpty() ? table.properties() : new TableProperties(set), session);
  }

  private TimeTravel(Property<?> option, Serializable value) {
    options = Collections.singletonMap(option.name(), value.toString());
  }

  /** The query's own clause replaces both. */
  static TimeTravel of(LakeScan scan, Configuration session) {
    AsOf clause = scan.asOf();
    if (clause.version().isPresent()) {
      return new TimeTravel(LakeProperties.VERSION, clause.version().get());
    }
    return clause.millis().isPresent()
        ? new TimeTravel(LakeProperties.TIMESTAMP_MILLIS, clause.millis().get())
        : new TimeTravel(scan.table(), session);
  }

  boolean staysInPresent() {
    return options.isEmpty();
  }

  static Map<String, String> parse(TableProperties properties, Configuration session) {
    TableProperties given = properties.filter(name -> name.startsWith("scan."));
    for (String name : given.names()) {
      if (!STATES.declares(name)) {
        throw new InvalidTableException(
            "Unknown option " + name + ": " + STATES.alternativesTo(name, "scan."));
      }
    }
    if (given.names().size() > 1) {
      throw new InvalidTableException(
          "Only one of " + given.names() + " can say which state to read");
    }
    STATES.members().forEach(property -> property.find(given));
    return LakeProperties.TIMESTAMP.find(given).isPresent()
        ? Collections.singletonMap(
            LakeProperties.TIMESTAMP_MILLIS.name(), Long.toString(millis(given, session)))
        : given.under("");
  }

  /** Paimon would take the zone of whichever JVM plans the scan. */
  private static long millis(TableProperties given, Configuration session) {
    ZoneId zone =
        TimestampTZUtil.parseTimeZone(
            HiveConf.getVar(session, HiveConf.ConfVars.HIVE_LOCAL_TIME_ZONE));
    try {
      return TimestampTZUtil.parse(LakeProperties.TIMESTAMP.find(given).orElse(""), zone)
          .getZonedDateTime()
          .toInstant()
          .toEpochMilli();
    } catch (DateTimeException e) {
      throw LakeProperties.TIMESTAMP.invalidIn(
          given, "a time such as 2025-01-31 23:59:00, with a zone or in the session's");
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
          "Cannot read "
              + latest.location()
              + " at "
              + options
              + ": "
              + FailureMessages.describe(e));
    }
    return latest.copy(lookup.toMap());
  }
}
