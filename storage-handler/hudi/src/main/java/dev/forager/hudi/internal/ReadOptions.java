package dev.forager.hudi.internal;

import dev.forager.common.internal.InvalidTableException;
import dev.forager.common.internal.TableProperties;
import dev.forager.lake.internal.Definition;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.apache.hadoop.mapred.JobConf;

/** What a table's properties, or else the session's settings of the same names, ask to read. */
public final class ReadOptions {
  static final String READ = "forager.hudi.read";
  static final String AS_OF = "forager.hudi.as.of";

  private static final String SNAPSHOT = "snapshot";
  private static final String READ_OPTIMIZED = "read-optimized";
  private static final String ALL_FILES = "all-files";
  private static final Pattern INSTANT =
      Pattern.compile("\\d+|\\d{4}-\\d\\d-\\d\\d( \\d\\d:\\d\\d:\\d\\d(\\.\\d{3})?)?");

  private final String read;
  private final Optional<String> asOf;

  private ReadOptions(TableProperties properties) {
    read = properties.choice(READ, SNAPSHOT, READ_OPTIMIZED, ALL_FILES).orElse(SNAPSHOT);
    Optional<String> instant = properties.text(AS_OF).map(String::trim);
    if (instant.isPresent() && !INSTANT.matcher(instant.get()).matches()) {
      throw properties.invalid(
          AS_OF, "an instant such as 20250131235900000 or 2025-01-31 23:59:00.000");
    }
    asOf = instant.map(text -> text.replaceAll("\\D", ""));
    if (asOf.isPresent() && readsAllFiles()) {
      throw properties.invalid(AS_OF, "no such property while " + READ + " is " + ALL_FILES);
    }
  }

  public static void check(TableProperties table) {
    for (String name : table.names()) {
      if (name.toLowerCase(Locale.ROOT).startsWith("forager.")
          && !name.equals(READ)
          && !name.equals(AS_OF)
          && !name.equals(Definition.ACCEPTED_OPTIONS)) {
        throw new InvalidTableException(
            "Unknown property "
                + name
                + "='"
                + table.text(name).orElse("")
                + "': expected one of "
                + READ
                + ", "
                + AS_OF);
      }
    }
    new ReadOptions(table);
  }

  static ReadOptions of(TableProperties table, JobConf job) {
    // A job that reads several tables holds the properties of all. Outside the server, it reads
    // one.
    Configuration session = SessionState.get() == null ? job : SessionState.get().getConf();
    Map<String, String> settings = new HashMap<>(session.getValByRegex("^forager\\.hudi\\."));
    settings.values().removeIf(String::isEmpty);
    TableProperties merged = new TableProperties(settings).with(table.under(""));
    check(merged);
    return new ReadOptions(merged);
  }

  boolean readsAllFiles() {
    return read.equals(ALL_FILES);
  }

  boolean mergesLogs() {
    return read.equals(SNAPSHOT);
  }

  Optional<String> asOf() {
    return asOf;
  }
}
