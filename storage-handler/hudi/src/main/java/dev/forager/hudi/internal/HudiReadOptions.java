package dev.forager.hudi.internal;

import dev.forager.core.internal.property.LakeProperties;
import dev.forager.core.internal.property.PropertyGroup;
import dev.forager.core.internal.property.TableProperties;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.apache.hadoop.mapred.JobConf;

/** What a table's properties, or else the session's settings of the same names, ask to read. */
public final class HudiReadOptions {
  private static final PropertyGroup KNOWN =
      PropertyGroup.unionOf(LakeProperties.HUDI, LakeProperties.COMMON);
  private static final Pattern INSTANT =
      Pattern.compile("\\d+|\\d{4}-\\d\\d-\\d\\d( \\d\\d:\\d\\d:\\d\\d(\\.\\d{3})?)?");

  private final String read;
  private final Optional<String> asOf;

  private HudiReadOptions(TableProperties properties) {
    read = LakeProperties.HUDI_READ.get(properties);
    Optional<String> instant = LakeProperties.HUDI_AS_OF.find(properties).map(String::trim);
    if (instant.isPresent() && !INSTANT.matcher(instant.get()).matches()) {
      throw LakeProperties.HUDI_AS_OF.invalidIn(
          properties, "an instant such as 20250131235900000 or 2025-01-31 23:59:00.000");
    }
    asOf = instant.map(text -> text.replaceAll("\\D", ""));
    if (asOf.isPresent() && readsAllFiles()) {
      throw LakeProperties.HUDI_AS_OF.invalidIn(
          properties, "no such property while " + LakeProperties.HUDI_READ + " is " + read);
    }
  }

  public static void check(TableProperties table) {
    KNOWN.refuseUnknown(table, "forager.");
    new HudiReadOptions(table);
  }

  static HudiReadOptions of(TableProperties table, JobConf job) {
    // A job that reads several tables holds the properties of all. Outside the server, it reads
    // one.
    Configuration session = SessionState.get() == null ? job : SessionState.get().getConf();
    Map<String, String> settings = new HashMap<>(session.getValByRegex("^forager\\.hudi\\."));
    settings.values().removeIf(String::isEmpty);
    if (LakeProperties.HUDI_READ_OPTIMIZED.get(table)) {
      settings.put(LakeProperties.HUDI_READ.name(), "read-optimized");
    }
    TableProperties merged = new TableProperties(settings).with(table.under(""));
    check(merged);
    return new HudiReadOptions(merged);
  }

  boolean readsAllFiles() {
    return read.equals("all-files");
  }

  boolean mergesLogs() {
    return read.equals("snapshot");
  }

  Optional<String> asOf() {
    return asOf;
  }
}
